motus_program(teach
  assignment_command.cpp
  assignment_transcript.cpp
  class_results.cpp
  class_table.cpp
  class_workbook.cpp
  feedback.cpp
  grade_command.cpp
  hand_back.cpp
  hand_out.cpp
  key_text.cpp
  main.cpp
  teach_options.cpp
  tests_command.cpp
  transcript_command.cpp
  verdict_command.cpp
  words_command.cpp)
target_link_libraries(motus-teach PRIVATE motus_dialogue motus_teaching)
