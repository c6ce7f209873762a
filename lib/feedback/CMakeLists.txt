motus_sources(motus base verdict.cpp notation.cpp clues.cpp)
