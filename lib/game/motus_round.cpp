#include "game/motus_round.hpp"

#include <utility>

#include "support/text.hpp"

namespace motus {

MotusRound::MotusRound(Lexicon lexicon, RoundSettings settings, const Word& target)
    : lexicon_(std::move(lexicon)), settings_(settings), target_(target) {}

std::optional<Refusal> MotusRound::play(std::string_view typed) {
  require_playing();
  if (const auto refusal = check_shape(typed_characters(typed), key())) return refusal;
  const std::optional<Word> guess = Word::parse(trim(typed));
  if (!guess || (*guess != target_ && !lexicon_.accepts(*guess))) {
    return Refusal{Refusal::Reason::not_listed};
  }
  if (const auto breach = clues_.first_breach(*guess); breach && settings_.hard) {
    return Refusal{Refusal::Reason::unused_clue, *breach};
  }
  replay(*guess);
  return std::nullopt;
}

void MotusRound::replay(const Word& guess) {
  require_playing();
  rows_.push_back({guess, verdict(guess, target_)});
  clues_.add(rows_.back());
  if (guess == target_) {
    settle(RoundState::won);
  } else if (tries_used() >= settings_.tries) {
    settle(RoundState::lost);
  }
}

char MotusRound::known_letter(int position) const noexcept {
  return position == 0 && settings_.rules == Rules::motus ? target_[0] : clues_.placed(position);
}

std::optional<Tile> MotusRound::best_tile(char letter) const noexcept {
  std::optional<Tile> best;
  for (const Row& row : rows_) {
    for (int i = 0; i < row.guess.size(); ++i) {
      if (row.guess[i] == letter && (!best || row.verdict[i] > *best)) best = row.verdict[i];
    }
  }
  return best;
}

}  // namespace motus
