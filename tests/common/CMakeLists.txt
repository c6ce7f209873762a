motus_tests(core catalogue)
