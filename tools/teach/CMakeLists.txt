motus_program(teach
  main.cpp
  verdict_command.cpp
  words_command.cpp)
