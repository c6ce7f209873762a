motus_tests(analysis comparison exact_review hangman_solver page review review_command shared_comparison
  shared_review)
