motus_web_module(motus-teach
  calls/calls.cpp
  calls/class_calls.cpp
  calls/classroom.cpp
  calls/key_calls.cpp
  calls/reference_calls.cpp
  calls/released_decisions.cpp)
target_link_libraries(motus_web_motus-teach PRIVATE motus_teaching)
if(NOT EMSCRIPTEN)
  return()
endif()

# What motus-teach says and writes, less its options and its terminal.
set(tools ${PROJECT_SOURCE_DIR}/tools)
file(GLOB shared CONFIGURE_DEPENDS ${tools}/dialogue/*.cpp)
motus_sources(motus_web_motus-teach wording
  ${shared} ${tools}/cli/messages.cpp)
