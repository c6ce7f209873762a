motus_tests(core arguments catalogue files program_io table text)
