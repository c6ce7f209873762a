motus_sources(motus game
  explanation.cpp
  hangman_round.cpp
  motus_round.cpp
  round.cpp
  simple_round.cpp)
