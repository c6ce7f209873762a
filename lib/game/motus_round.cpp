#include "game/round.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "feedback/clues.hpp"
#include "words/alphabet.hpp"

namespace motus {

MotusRound::MotusRound(Lexicon lexicon, Options settings, const Word& target)
    : lexicon_(std::move(lexicon)), settings_(std::move(settings)), target_(target) {
  require_letters(target, alphabet());
}

std::optional<Refusal> MotusRound::play(std::string_view typed) {
  require_playing();
  if (const auto refusal = check_shape(typed, key(), alphabet())) return refusal;
  const std::optional<Word> guess = alphabet().parse(trim(typed));
  // Where the list has no word of this length, it would refuse every guess but the target.
  if (!guess || (*guess != target_ && !lexicon_.accepts(*guess) &&
                 !lexicon_.guesses({target_.size(), '\0'}).empty())) {
    return Refusal{Refusal::Reason::not_listed};
  }
  if (const auto clue = Clues(settings_.hard_mode, rows_).first_ignored(*guess)) {
    return Refusal{Refusal::Reason::unused_clue, *clue};
  }
  replay(*guess);
  return std::nullopt;
}

bool MotusRound::repeats(std::string_view typed) const {
  const std::optional<Word> guess = alphabet().parse(trim(typed));
  return guess && std::ranges::count(rows_, *guess, &Row::guess) > 0;
}

void MotusRound::replay(const Word& guess) {
  require_playing();
  rows_.push_back({guess, verdict(guess, target_)});
  if (guess == target_) {
    settle(RoundState::won);
  } else if (tries_used() >= settings_.tries) {
    settle(RoundState::lost);
  }
}

char MotusRound::known_letter(int position) const noexcept {
  const bool is_given = position == 0 && settings_.rules == Rules::motus;
  const auto places_it = [&](const Row& row) { return row.verdict[position] == Tile::placed; };
  return is_given || std::ranges::any_of(rows_, places_it) ? target_[position] : '\0';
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
