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
file(GLOB shared CONFIGURE_DEPENDS ${tools}/cli/catalogue/*.cpp ${tools}/dialogue/*.cpp)
motus_sources(motus_web_motus-teach wording
  ${shared} ${tools}/cli/csv.cpp ${tools}/cli/messages.cpp)
motus_sources(motus_web_motus-teach documents
  ${tools}/teach/assignment_transcript.cpp
  ${tools}/teach/class_results.cpp
  ${tools}/teach/class_workbook.cpp
  ${tools}/teach/feedback.cpp
  ${tools}/teach/hand_back.cpp
  ${tools}/teach/hand_out.cpp
  ${tools}/teach/key_text.cpp
  ${tools}/teach/sheets.cpp
  ${tools}/teach/workbook_layout.cpp)
