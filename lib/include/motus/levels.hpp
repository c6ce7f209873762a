#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "motus/lexicon.hpp"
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

struct Lengths {
  int shortest;
  int longest;

  bool holds(int length) const { return length >= shortest && length <= longest; }
  std::string str() const;
};

struct Difficulty {
  Lengths lengths;
  Options settings;
};

/// The hard mode is the level's, or `hard_mode` if that is harder. Throws `std::invalid_argument`
/// for a name that is not in `kGameLevels`.
Difficulty difficulty_of(std::string_view level, Rules rules, HardMode hard_mode);

/// For a `Deck`: a group for each length that has a target, from the shortest. Throws `Error` if
/// there is none.
std::vector<std::vector<Word>> targets_by_length(const Lexicon& lexicon, Lengths lengths);

/// Those that the lexicon's real game has, or else the usual length of the rules.
Lengths usual_lengths(const Lexicon& lexicon, Rules rules);

/// Whether the words are drawn as a French real game does it: among all the built-in words, each
/// with its own chance. Otherwise they are drawn evenly among the targets.
bool draws_by_weight(const Lexicon& lexicon);

/// As `targets_by_length`. Where `draws_by_weight`, each group is a sample that depends on `seed`,
/// and has no crude word, nor any that is unfit to be a target.
std::vector<std::vector<Word>> words_to_draw(const Lexicon& lexicon, Lengths lengths,
                                             std::uint64_t seed);

}  // namespace motus
