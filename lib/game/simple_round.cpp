#include "game/round.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "words/alphabet.hpp"

namespace motus {
namespace {

std::string fold_keeping_case(std::string_view text, const Alphabet& alphabet) {
  std::string kept;
  for (const auto& [letter, is_upper, written] : typed_letters(text, alphabet)) {
    kept += is_upper ? alphabet.spell(letter) : alphabet.spell_in_lower_case({&letter, 1});
  }
  return kept;
}

}  // namespace

SimpleRound::SimpleRound(std::string_view secret, bool carry, std::optional<int> tries,
                         Alphabet alphabet)
    : alphabet_(std::move(alphabet)),
      word_(alphabet_.word(trim(secret))),
      secret_(fold_keeping_case(trim(secret), alphabet_)),
      known_(characters_in(secret_).front() + std::string(word_.size() - 1, kHidden)),
      carry_(carry),
      tries_(tries.value_or(word_.size())) {}

std::u32string SimpleRound::characters_of(std::string_view typed) const {
  typed = trim(typed);
  return code_points(alphabet_.is_a_to_z() ? fold_for(typed, alphabet_)
                                           : alphabet_.spell(alphabet_.encode(typed)));
}

bool SimpleRound::repeats(std::string_view typed) const {
  const std::u32string guess = characters_of(typed);
  const bool is_known = guess.find(kNoSymbol) == guess.npos;
  return is_known && std::ranges::count(attempts_, guess, &Attempt::guess) > 0;
}

std::optional<Refusal> SimpleRound::play(std::string_view typed) {
  require_playing();
  if (const auto refusal = check_shape(typed, key(), alphabet_)) return refusal;
  const std::string guess = alphabet_.encode(trim(typed));
  const std::vector<std::string> secret = characters_in(secret_);
  std::vector<std::string> mask = characters_in(known_);
  Attempt attempt{characters_of(typed)};
  for (int i = 1; i < word_.size(); ++i) {
    if (guess[i] != word_[i]) continue;
    mask[i] = secret[i];
    attempt.placed += secret[i];
  }
  attempt.mask = join(mask, "");
  if (carry_) known_ = attempt.mask;
  attempts_.push_back(attempt);
  if (guess == word_.view()) {
    settle(RoundState::won);
  } else if (std::ssize(attempts_) >= tries_) {
    settle(RoundState::lost);
  }
  return std::nullopt;
}

}  // namespace motus
