motus_sources(motus base error.cpp file_lock.cpp files.cpp output_rule.cpp parallel.cpp text.cpp)
motus_sources(motus messages messages.cpp catalogue/games.cpp catalogue/inputs.cpp
  catalogue/lists.cpp catalogue/reports.cpp catalogue/solver.cpp)

# Headers only, so that the library's users have nothing more to link.
target_link_libraries(motus PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
