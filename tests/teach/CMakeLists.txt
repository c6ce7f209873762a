motus_sources(motus-tests teach samples.cpp)
motus_tests(teach grade grade_samples hand_out reference_output sandbox teach_cases)
motus_tests(regrade class_record participants regrade)
motus_tests(classroom class_files decision hand_back notebook similarity submissions
  submissions_property worksheet)
target_link_libraries(motus-tests PRIVATE motus_teaching)

add_test(NAME assignments
  COMMAND pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/assignments_test.py)
set_tests_properties(assignments PROPERTIES TIMEOUT 900 ENVIRONMENT
  "MOTUS_TEACH=$<TARGET_FILE:motus-teach>;PYTEST_DISABLE_PLUGIN_AUTOLOAD=1;PYTHONDONTWRITEBYTECODE=1")

# These spend their time in Python, so the sanitizers leave them out.
set(agreement python3 ${CMAKE_CURRENT_SOURCE_DIR}/agreement.py $<TARGET_FILE:motus-teach>)
add_test(NAME agreement_python COMMAND ${agreement})
add_test(NAME agreement_pyodide_python
  COMMAND ${agreement} --pyodide ${PROJECT_SOURCE_DIR}/build/npm/node_modules)
set_tests_properties(agreement_python agreement_pyodide_python PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
