motus_sources(motus trees
  checkpoint.cpp
  digest.cpp
  games.cpp
  node_json.cpp
  replay.cpp
  tree_json.cpp
  tree_text.cpp
  verify.cpp)
