motus_sources(motus engine assistance.cpp engine.cpp hints.cpp solver.cpp)
motus_embed(motus excluded_targets ${PROJECT_SOURCE_DIR}/data/excluded_targets.txt)
