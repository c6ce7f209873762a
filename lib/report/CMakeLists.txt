motus_sources(motus report
  advice_json.cpp
  boards_report.cpp
  claims.cpp
  doubts.cpp
  error_json.cpp
  evaluation_json.cpp
  html.cpp
  review_json.cpp
  review_wording.cpp
  sentences.cpp)
motus_embed(motus page_html page/page.html)
motus_embed(motus page_css page/page.css)
foreach(script shared common tree address colours explorer comparison heat_map summary)
  motus_embed(motus page_${script} page/${script}.js)
endforeach()
