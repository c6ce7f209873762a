motus_tests(core verdict)
