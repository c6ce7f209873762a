motus_sources(motus game
  daily_game.cpp
  daily_log.cpp
  daily_schedule.cpp
  date.cpp
  definition.cpp
  dialogue.cpp
  draws.cpp
  hangman_round.cpp
  levels.cpp
  mask.cpp
  motus_round.cpp
  position.cpp
  round.cpp
  round_text.cpp
  scores.cpp
  shared_file.cpp
  simple_round.cpp
  tile_text.cpp)
motus_embed(motus accented_targets ${PROJECT_SOURCE_DIR}/data/accented_targets.txt)
motus_embed(motus excluded_targets ${PROJECT_SOURCE_DIR}/data/excluded_targets.txt)
motus_embed(motus daily_schedule ${PROJECT_SOURCE_DIR}/data/daily.txt)
