motus_sources(motus base
  alphabet.cpp
  answer_model.cpp
  built_in.cpp
  candidates.cpp
  foreign_letters.cpp
  lexicon.cpp
  lexicon_variants.cpp
  vocabulary.cpp
  word.cpp
  word_list.cpp)
motus_sources(motus reader
  list_account.cpp
  list_reader.cpp
  reader/collector.cpp
  reader/entry.cpp
  reader/file_kind.cpp
  reader/hunspell.cpp
  reader/numbers.cpp
  reader/packed_words.cpp
  reader/rows.cpp
  reader/separated.cpp
  reader/table.cpp
  reader/vocabulary.cpp)
# In one unit with the others, GCC would reach its limit on inlining, and tables would load slower.
motus_sources(motus reader_code reader/json.cpp reader/named_lists.cpp reader/source_code.cpp)

# The built-in lists are packed at build time, so that a run parses nothing.
add_executable(motus_pack_lists pack_lists.cpp)
motus_configure(motus_pack_lists COLD)
target_include_directories(motus_pack_lists PRIVATE .. ../include)
set_target_properties(motus_pack_lists PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
if(EMSCRIPTEN)  # It runs under Node.js, and must see the real files.
  target_link_options(motus_pack_lists PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH)
endif()

set(lists targets.txt guesses.txt added_guesses.txt kinds.txt excluded_targets.txt unfit_words.txt
  english/words.txt english/frequencies.txt english/excluded_targets.txt english/unfit_words.txt)
list(TRANSFORM lists PREPEND ${PROJECT_SOURCE_DIR}/data/)
set(packed ${CMAKE_CURRENT_BINARY_DIR}/packed_lists.cpp)
add_custom_command(OUTPUT ${packed}
  COMMAND motus_pack_lists ${PROJECT_SOURCE_DIR}/data ${packed}
  DEPENDS motus_pack_lists ${lists}
  COMMENT "Packing the built-in word lists")
add_custom_target(motus_packed_lists DEPENDS ${packed})
add_dependencies(motus motus_packed_lists)
target_sources(motus PRIVATE ${packed})
set_source_files_properties(${packed} TARGET_DIRECTORY motus PROPERTIES
  GENERATED ON COMPILE_OPTIONS -Wno-overlength-strings)
