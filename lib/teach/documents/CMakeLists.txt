motus_sources(motus_teaching documents
  class_text.cpp hand_back.cpp hand_out.cpp key_text.cpp report_text.cpp sheets.cpp transcript.cpp)
motus_sources(motus_teaching workbook class_workbook.cpp spreadsheet.cpp workbook_layout.cpp)

if(NOT EMSCRIPTEN)  # Only the command reads a workbook back.
  motus_sources(motus_teaching workbook
    class_outputs.cpp spreadsheet_reader.cpp typed_work.cpp workbook_table.cpp)
  pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET GLOBAL pugixml)
endif()
target_link_libraries(motus_teaching PRIVATE PkgConfig::pugixml)
