add_test(NAME manual_examples COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.py)
set_tests_properties(manual_examples PROPERTIES TIMEOUT 900 COST 100 LABELS python)

if(TARGET motus-baseline)
  motus_tests(core baseline)
  add_dependencies(motus-tests motus-baseline)
endif()

# Never built here. It puts the outside project's source where clang-tidy finds it.
add_library(motus_outside_source OBJECT EXCLUDE_FROM_ALL)
motus_configure(motus_outside_source)
target_compile_options(motus_outside_source PRIVATE -UMOTUS_ANY_ALPHABET)
motus_sources(motus_outside_source outside outside/main.cpp outside/module.cpp)
target_link_libraries(motus_outside_source PRIVATE motus)
