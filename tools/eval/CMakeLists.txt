motus_program(eval
  contest.cpp
  contest_report.cpp
  evaluation.cpp
  figures.cpp
  hangman_report.cpp
  html_report.cpp
  json_report.cpp
  main.cpp
  output_files.cpp
  scope.cpp
  text_report.cpp)
motus_embed(motus-eval page_html page/page.html)
motus_embed(motus-eval page_css page/page.css)
foreach(script common summary explorer)
  motus_embed(motus-eval page_${script} page/${script}.js)
endforeach()
