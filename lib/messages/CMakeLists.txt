motus_sources(motus messages games.cpp inputs.cpp lists.cpp messages.cpp reports.cpp solver.cpp)

# Headers only, so that the library's users have nothing more to link.
target_link_libraries(motus PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
