motus_tests(core readme)

# Never built here. It puts the outside project's source where clang-tidy finds it.
add_library(motus_outside_source OBJECT EXCLUDE_FROM_ALL outside/main.cpp)
motus_configure(motus_outside_source)
target_link_libraries(motus_outside_source PRIVATE motus)
