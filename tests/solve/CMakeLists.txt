# Its exhaustive searches take most of the time of these suites.
target_sources(motus-tests PRIVATE plain_solver.cpp)
set_source_files_properties(plain_solver.cpp TARGET_DIRECTORY motus-tests PROPERTIES
  COMPILE_OPTIONS -O2)
motus_tests(solve alphabet_command eval_command most_wins opener_bounds optimal output_files proof
  proof_command ranking shared_totals shortcuts solve_command tree_files typing worst_case)
