motus_sources(motus trees
  checkpoint.cpp
  digest.cpp
  games.cpp
  node_json.cpp
  replay.cpp
  tree_json.cpp
  tree_text.cpp
  verify.cpp)
motus_sources(motus analysis
  comparison.cpp
  families.cpp
  hangman.cpp
  ignored_clues.cpp
  review.cpp
  share_text.cpp)
