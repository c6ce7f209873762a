motus_tests(core arguments catalogue every_tool files program_io status_line table text)

file(GLOB translations ${PROJECT_SOURCE_DIR}/data/translations/*.po)
find_program(MSGFMT msgfmt)
if(MSGFMT)
  foreach(file ${translations})
    cmake_path(GET file STEM name)
    add_test(NAME gettext_${name} COMMAND ${MSGFMT} --check --output-file=${name}.mo ${file})
    set_tests_properties(gettext_${name} PROPERTIES TIMEOUT 60)
  endforeach()
endif()

# motus-solve, as it would be with one more file in data/translations.
list(FILTER translations INCLUDE REGEX "/(en|fr).po$")
motus_compile_translations(${CMAKE_CURRENT_BINARY_DIR}/polish ${translations}
  ${CMAKE_CURRENT_SOURCE_DIR}/pl.po)
add_executable(solve-with-polish $<TARGET_OBJECTS:motus-solve> ${CMAKE_CURRENT_BINARY_DIR}/polish/library.cpp)
set_target_properties(solve-with-polish PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(solve-with-polish PRIVATE motus_tools)
function(motus_polish_test name locale expected)
  add_test(NAME third_language_${name} COMMAND solve-with-polish ${ARGN})
  set_tests_properties(third_language_${name} PROPERTIES
    ENVIRONMENT LC_ALL=${locale} PASS_REGULAR_EXPRESSION ${expected} TIMEOUT 60)
endfunction()
motus_polish_test(is_offered C "one of fr, en, pl" --lang xx)
motus_polish_test(by_option C "ma 3 pola" --lang pl BRAVOS=B.a)
motus_polish_test(by_locale pl_PL.UTF-8 "ma 5 pól" BRAVOS=B.a..)
motus_polish_test(falls_back_on_english pl_PL "pola. give a tile for each letter" BRAVOS=B.a)
