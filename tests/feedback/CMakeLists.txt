motus_tests(core kernel verdict)
