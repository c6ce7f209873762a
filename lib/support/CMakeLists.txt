motus_sources(motus base error.cpp file_lock.cpp files.cpp output_rule.cpp parallel.cpp text.cpp)
