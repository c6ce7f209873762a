#pragma once

#include <string>
#include <vector>

#include "motus/engine.hpp"

/// The word to start with, for each length and first letter.
namespace motus {

struct OpenerGrid {
  struct Cell {
    ClassKey key;
    Suggestion opener;
  };

  std::vector<Cell> cells;  ///< In the order of the classes.
  Vocabulary vocabulary = Vocabulary::all;
  Alphabet alphabet{};
};

/// The engine's first suggestion for each class. One that it cannot always win is left out.
OpenerGrid opener_grid(const Engine& engine, const Scope& scope = {},
                       const Controls& controls = {});

std::string to_json(const OpenerGrid& grid);

}  // namespace motus
