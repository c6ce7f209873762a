motus_tests(core arguments catalogue every_tool files program_io table text)
