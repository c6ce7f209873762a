# The games as lines of text: what motus-play prints in a pipe, and motus-teach in a transcript.
add_library(motus_dialogue STATIC)
motus_configure(motus_dialogue COLD)
motus_sources(motus_dialogue dialogue console.cpp dialogue.cpp)
target_link_libraries(motus_dialogue PUBLIC motus_tools motus_internal)
