motus_sources(motus engine engine.cpp hints.cpp opener_grid.cpp)
motus_sources(motus analysis
  best_move.cpp
  comparison.cpp
  fixed_openings.cpp
  play_out.cpp
  played_game.cpp
  quick_search.cpp
  review.cpp
  secrets.cpp
  share_text.cpp)
motus_sources(motus request
  advice_jobs.cpp
  english_words.cpp
  evaluation_job.cpp
  option_table.cpp
  request.cpp
  requested_engine.cpp
  requested_lists.cpp)
