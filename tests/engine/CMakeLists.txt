motus_tests(engine batch boards claims custom_strategy engine layers
  openings player random_play secrets shared_real_games ultra_hard)
