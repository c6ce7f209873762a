motus_web_module(motus-teach
  calls/calls.cpp
  calls/class_calls.cpp
  calls/classroom.cpp
  calls/key_calls.cpp
  calls/reference_calls.cpp
  calls/released_decisions.cpp)
motus_sentences(motus_web_motus-teach teacher_page)
target_link_libraries(motus_web_motus-teach PRIVATE motus_teaching)
