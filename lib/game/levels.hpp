#pragma once

#include <array>
#include <string_view>

#include "motus/options.hpp"

namespace motus {

struct GameLevel {
  std::string_view name;
  int extra_letters;  ///< Beside the usual length of the rules.
  int tries;
  HardMode hard_mode = HardMode::off;

  constexpr int length(Rules rules) const { return default_length(rules) + extra_letters; }
};

inline constexpr std::array kGameLevels{
    GameLevel{"easy", -1, 8}, GameLevel{"normal", 0, kDefaultTries}, GameLevel{"difficult", 2, 5},
    GameLevel{"expert", 3, 4, HardMode::hard}};

}  // namespace motus
