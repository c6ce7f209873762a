motus_sources(motus trees
  checkpoint.cpp
  digest.cpp
  merge.cpp
  node_json.cpp
  replay.cpp
  resume.cpp
  start_tree.cpp
  tree_json.cpp
  tree_output.cpp
  tree_text.cpp
  verify.cpp)
motus_sources(motus analysis
  best_move.cpp
  comparison.cpp
  evaluation.cpp
  families.cpp
  hangman.cpp
  hangman_evaluation.cpp
  play_out.cpp
  played_game.cpp
  quick_search.cpp
  review.cpp
  scope.cpp
  secrets.cpp
  share_text.cpp)
