motus_sources(motus_teaching classroom
  archive.cpp
  class_files.cpp
  late_work.cpp
  loose_imports.cpp
  moodle.cpp
  notebook.cpp
  notebook_cell.cpp
  participants.cpp
  provided.cpp
  pupil_work.cpp
  python_tokens.cpp
  similarity.cpp
  submissions.cpp
  work_file.cpp
  worksheet.cpp)
motus_sources(motus_teaching decisions
  behaviours.cpp class_record.cpp class_results.cpp owner.cpp record_json.cpp)

if(NOT EMSCRIPTEN)
  pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
  find_library(CSV_LIBRARY csv REQUIRED)
endif()
target_link_libraries(motus_teaching PRIVATE PkgConfig::libarchive ${CSV_LIBRARY})
