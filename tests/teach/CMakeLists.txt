motus_sources(motus-tests teach samples.cpp)
motus_tests(teach grade grade_samples hand_out reference_output sandbox teach_cases)
motus_tests(regrade class_record participants regrade)
motus_tests(classroom class_files decision hand_back notebook similarity submissions
  submissions_property worksheet)
target_link_libraries(motus-tests PRIVATE motus_teaching)
target_include_directories(motus-tests PRIVATE ${PROJECT_SOURCE_DIR}/lib/teach)

foreach(name assignments answer_keys key_rules)
  add_test(NAME ${name} COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
endforeach()

set(agreement python3 ${CMAKE_CURRENT_SOURCE_DIR}/agreement.py $<TARGET_FILE:motus-teach>)
add_test(NAME agreement COMMAND ${agreement})
add_test(NAME agreement_pyodide
  COMMAND ${agreement} --pyodide ${PROJECT_SOURCE_DIR}/build/npm/node_modules)
set_tests_properties(assignments answer_keys key_rules agreement agreement_pyodide PROPERTIES
  TIMEOUT 900 SKIP_RETURN_CODE 77)

# These are the longest, so they start first. Their time goes to Python, so the sanitizers skip them.
set_tests_properties(answer_keys key_rules agreement agreement_pyodide grade_samples PROPERTIES
  COST 100 LABELS python)
