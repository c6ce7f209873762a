motus_sources(motus-tests solve plain_solver.cpp)
motus_tests(solve alphabet_command eval_command opener_bounds optimal output_files proof
  proof_command ranking shared_totals solve_command tree_files typing)
