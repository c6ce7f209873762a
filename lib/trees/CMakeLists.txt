motus_sources(motus trees
  checkpoint.cpp
  digest.cpp
  merge.cpp
  node_json.cpp
  opening_checkpoint.cpp
  replay.cpp
  resume.cpp
  start_tree.cpp
  tree_json.cpp
  tree_output.cpp
  tree_text.cpp
  verify.cpp)
