motus_tests(core arguments catalogue every_tool files program_io status_line table text)
