# Apart from the installed library, whose users then need no libseccomp.
if(NOT MOTUS_BUILD_TOOLS AND NOT TARGET PkgConfig::libarchive)
  return()
endif()

add_library(motus_teaching STATIC)
motus_configure(motus_teaching COLD)
motus_sources(motus_teaching teaching grader/answer_key.cpp assignment/assignment_text.cpp grader/report.cpp)
motus_sources(motus_teaching decisions classroom/class_record.cpp classroom/owner.cpp classroom/record_json.cpp)
if(NOT EMSCRIPTEN)  # There the page starts Python, in workers.
  motus_sources(motus_teaching teaching grader/child.cpp grader/grader.cpp grader/sandbox.cpp grader/sandboxed_runner.cpp)
endif()
motus_sources(motus_teaching assignments
  assignment/assignment.cpp
  assignment/assignment_file.cpp
  assignment/case_search.cpp
  assignment/cases.cpp
  assignment/case_words.cpp
  assignment/dialogue_cases.cpp
  assignment/mistakes.cpp
  assignment/notation.cpp
  grader/protocol.cpp
  assignment/roles.cpp
  assignment/session_cases.cpp
  assignment/situation.cpp
  assignment/value_cases.cpp
  assignment/word_pool.cpp)
# Each alone: toml++ is slow to compile, and the Python modules change often.
target_sources(motus_teaching PRIVATE grader/python_code.cpp assignment/toml_table.cpp)
target_link_libraries(motus_teaching PUBLIC motus_internal)

# Only its headers are used, so the programs need no library of it when they run.
find_path(TOMLPLUSPLUS_HEADERS toml++/toml.h)
if(NOT TOMLPLUSPLUS_HEADERS)
  message(FATAL_ERROR "toml++ is missing; install it (on Debian: libtomlplusplus-dev)")
endif()
target_include_directories(motus_teaching SYSTEM PRIVATE ${TOMLPLUSPLUS_HEADERS})

motus_sources(motus_teaching classroom
  classroom/archive.cpp
  classroom/class_files.cpp
  classroom/late_work.cpp
  classroom/loose_imports.cpp
  classroom/moodle.cpp
  classroom/notebook.cpp
  classroom/participants.cpp
  classroom/notebook_cell.cpp
  classroom/pupil_work.cpp
  classroom/python_tokens.cpp
  classroom/similarity.cpp
  documents/spreadsheet.cpp
  classroom/submissions.cpp
  classroom/work_file.cpp
  classroom/worksheet.cpp)
if(NOT EMSCRIPTEN)
  pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
  # Only the command reads a workbook back.
  pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET GLOBAL pugixml)
  motus_sources(motus_teaching classroom documents/spreadsheet_reader.cpp)
  target_link_libraries(motus_teaching PRIVATE PkgConfig::pugixml)
endif()
target_link_libraries(motus_teaching PRIVATE PkgConfig::libarchive)

if(MOTUS_SANDBOX AND NOT EMSCRIPTEN)
  pkg_check_modules(libseccomp QUIET IMPORTED_TARGET GLOBAL libseccomp)
  if(NOT libseccomp_FOUND)
    message(WARNING "libseccomp is missing, so motus-teach grade will need --no-sandbox; "
                    "install it (on Debian: libseccomp-dev), or set -DMOTUS_SANDBOX=OFF")
  endif()
endif()
if(MOTUS_SANDBOX AND libseccomp_FOUND)
  target_link_libraries(motus_teaching PRIVATE PkgConfig::libseccomp)
else()
  target_compile_definitions(motus_teaching PUBLIC MOTUS_NO_SANDBOX)
endif()

foreach(name motus pendu simple)
  motus_embed(motus_teaching assignment_${name} ${PROJECT_SOURCE_DIR}/data/assignments/${name}.toml)
endforeach()

file(GLOB modules CONFIGURE_DEPENDS grader/python/*.py)
set(rows "")
foreach(file ${modules})
  cmake_path(GET file STEM module)
  motus_embed(motus_teaching ${module} ${file})
  string(APPEND rows "{\"${module}\",\n#include \"${module}.inc\"\n},\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/python_modules.inc CONTENT "${rows}")
