#include "game_so_far.hpp"

#include "common/shared_options.hpp"
#include "feedback/notation.hpp"
#include "motus/error.hpp"
#include "support/text.hpp"

namespace motus::tools {

void GameSoFar::add_operand(std::string_view text) {
  std::string mask = fold(trim(text));
  if (text.find('=') != text.npos || Word::parse(mask)) {
    add(parse_row(text, rules_));
    return;
  }
  for (std::size_t at = 0; (at = mask.find("…")) != mask.npos;) mask.replace(at, 3, "...");
  const bool has_letter = !mask.empty() && mask[0] >= 'A' && mask[0] <= 'Z';
  if (mask.find_first_not_of("._", has_letter ? 1 : 0) != mask.npos || mask.size() > kMaxLength ||
      (!has_letter && mask.size() < kMinLength)) {
    throw Error("solve.bad_mask", shorten(text));
  }
  if (has_letter && rules_ == Rules::wordle) throw Error("solve.letter_in_wordle", mask);
  settle(mask, mask.size() > 1 ? std::optional<int>(mask.size()) : std::nullopt,
         has_letter ? std::optional(mask[0]) : std::nullopt);
}

void GameSoFar::add(const Row& row) {
  settle(row.guess.view(), row.guess.size(),
         rules_ == Rules::motus ? std::optional(row.guess[0]) : std::nullopt);
  rows_.push_back(row);
}

void GameSoFar::require_playable(const Word& guess) const {
  GameSoFar(*this).add({guess, Verdict(guess.size())});
}

void GameSoFar::settle(std::string_view text, std::optional<int> length,
                       std::optional<char> first_letter) {
  if (length && length_ && length != length_) {
    throw Error("solve.other_length", text, *length, *length_);
  }
  if (first_letter && first_letter_ && first_letter != first_letter_) {
    throw Error("solve.other_first_letter", text, *first_letter_);
  }
  if (length) length_ = length;
  if (first_letter) first_letter_ = first_letter;
}

ClassKey GameSoFar::key() const {
  if (!has_class()) throw Error("solve.need_first_letter");
  return {length_.value_or(default_length(rules_)), first_letter_.value_or('\0')};
}

}  // namespace motus::tools
