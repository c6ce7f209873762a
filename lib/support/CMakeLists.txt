motus_sources(motus base error.cpp files.cpp parallel.cpp text.cpp)
