motus_tests(play dialogue)
target_link_libraries(motus-tests PRIVATE motus_dialogue)
