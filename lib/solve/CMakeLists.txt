motus_sources(motus solve
  advisor.cpp
  builder.cpp
  entropy_bound.cpp
  merit.cpp
  planner.cpp
  puzzle.cpp
  ranking.cpp
  splitter.cpp
  strategies.cpp
  tree.cpp)
motus_sources(motus exact
  exact/cache.cpp
  exact/legal_columns.cpp
  exact/parts.cpp
  exact/prover.cpp
  exact/search.cpp
  exact/split_table.cpp)
