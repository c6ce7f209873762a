motus_program(solve
  advice_text.cpp
  boards_command.cpp
  hangman_command.cpp
  interactive.cpp
  main.cpp
  review_command.cpp
  solver.cpp)
