#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "motus/lexicon.hpp"
#include "motus/vocabulary.hpp"

/// Lexicons for the games that people play online. docs/real-games.md gives their figures.
namespace motus {

enum class RealGame { sutom, tusmo, lemot, wordle };

struct RealGameInfo {
  RealGame game;
  std::string_view name;   ///< As on the command line and in JSON.
  std::string_view title;  ///< As the game calls itself.
  Rules rules;
};

/// In the order of their enumerators.
std::span<const RealGameInfo> real_games();
const RealGameInfo& info_of(RealGame game);
std::optional<RealGame> real_game_named(std::string_view name);

/// The lists of the game's language, in place of those of `lists` that are built in. Solve it under
/// `Prior::frequency`: its weights are whole numbers that say how likely the game is to draw each
/// word, unless the caller's list has weights of its own.
Lexicon lexicon_for(RealGame game, const Lexicon& lists = {});
std::optional<RealGame> real_game_of(const Lexicon& lexicon);

/// Without words that the game refuses: they are neither guesses nor targets.
Lexicon without_words(const Lexicon& lexicon, std::vector<Word> refused);

/// Games seldom repeat an answer. Under a prior a past one has a twentieth of its weight. Without
/// one it is no target, and is a candidate only once no target fits.
Lexicon without_targets(const Lexicon& lexicon, std::vector<Word> past);

}  // namespace motus
