#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/round.hpp"
#include "motus/lexicon.hpp"
#include "motus/verdict.hpp"

namespace motus {

struct RoundSettings {
  Rules rules = Rules::motus;
  int tries = 6;
  bool hard = false;
};

/// 100 for a win, and 100 more for each unused try.
constexpr int round_score(int tries_used, int tries, bool won) noexcept {
  return won ? 100 * (1 + tries - tries_used) : 0;
}

/// One word of the full game, under Motus or Wordle rules.
class MotusRound : public Round {
 public:
  /// The target is an accepted guess even where `lexicon` lacks it.
  MotusRound(Lexicon lexicon, RoundSettings settings, const Word& target);

  /// Checks the length, the first letter, the list and the clues of hard mode, in that order.
  std::optional<Refusal> play(std::string_view typed);

  /// Plays a guess of a saved game, which the lists of the day accepted.
  void replay(const Word& guess);

  void mark_hinted() noexcept { hinted_ = true; }
  bool hinted() const noexcept { return hinted_; }

  const Lexicon& lexicon() const noexcept { return lexicon_; }
  const RoundSettings& settings() const noexcept { return settings_; }
  const Word& target() const noexcept { return target_; }
  ClassKey key() const noexcept { return ClassKey::of(target_, settings_.rules); }
  const std::vector<Row>& rows() const noexcept { return rows_; }
  int tries_used() const noexcept { return static_cast<int>(rows_.size()); }
  int score() const noexcept { return round_score(tries_used(), settings_.tries, won()); }

  /// The letter given or already placed at `position`, or '\0'.
  char known_letter(int position) const noexcept;

  /// The best tile that `letter` ever got; nothing if it was never played.
  std::optional<Tile> best_tile(char letter) const noexcept;

 private:
  Lexicon lexicon_;
  RoundSettings settings_;
  Word target_;
  std::vector<Row> rows_;
  Clues clues_;
  bool hinted_ = false;
};

}  // namespace motus
