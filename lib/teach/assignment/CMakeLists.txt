motus_sources(motus_teaching assignment
  assignment.cpp
  assignment_edits.cpp
  assignment_file.cpp
  case_search.cpp
  case_words.cpp
  cases.cpp
  dialogue_cases.cpp
  mistakes.cpp
  notation.cpp
  roles.cpp
  session_cases.cpp
  situation.cpp
  value_cases.cpp
  word_pool.cpp)
target_sources(motus_teaching PRIVATE toml_table.cpp)  # Alone: toml++ is slow to compile.

# Only its headers are used, so the programs need no library of it when they run.
find_path(TOMLPLUSPLUS_HEADERS toml++/toml.h)
if(NOT TOMLPLUSPLUS_HEADERS)
  message(FATAL_ERROR "toml++ is missing; install it (on Debian: libtomlplusplus-dev)")
endif()
target_include_directories(motus_teaching SYSTEM PRIVATE ${TOMLPLUSPLUS_HEADERS})

foreach(name motus pendu simple)
  motus_embed(motus_teaching assignment_${name} ${PROJECT_SOURCE_DIR}/data/assignments/${name}.toml)
endforeach()
