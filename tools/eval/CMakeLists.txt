motus_program(eval
  boards_report.cpp
  comparison_report.cpp
  figures.cpp
  hangman_report.cpp
  main.cpp
  player_reports.cpp
  text_report.cpp)
