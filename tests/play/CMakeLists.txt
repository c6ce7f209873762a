motus_tests(play dialogue pseudo_terminal)
target_link_libraries(motus-tests PRIVATE motus_dialogue)
