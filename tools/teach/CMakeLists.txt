motus_program(teach
  assignment_command.cpp
  class_table.cpp
  grade_command.cpp
  main.cpp
  skeleton_command.cpp
  teach_options.cpp
  tests_command.cpp
  transcript_command.cpp
  verdict_command.cpp
  words_command.cpp)
target_link_libraries(motus-teach PRIVATE motus_teaching)
