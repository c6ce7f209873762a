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
# The scripts share one scope, in this order. page_scripts.inc is a list of their texts.
set(scripts "")
foreach(script shared common tree address colours explorer comparison heat_map summary)
  motus_embed(motus page_${script} page/${script}.js)
  string(APPEND scripts "#include \"page_${script}.inc\"\n,\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/page_scripts.inc CONTENT "${scripts}")
