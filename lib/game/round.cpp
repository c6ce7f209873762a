#include "game/round.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "motus/messages.hpp"

namespace motus {

void Round::require_playing() const {
  if (over()) throw std::logic_error("the round is over");
}

void Round::settle(RoundState state) {
  require_playing();
  state_ = state;
}

std::string describe(const Refusal& refusal, ClassKey key, Language language,
                     const Alphabet& alphabet) {
  using Reason = Refusal::Reason;
  switch (refusal.reason) {
    case Reason::length: return translate(language, "round.bad_length", key.length);
    case Reason::first_letter:
      return translate(language, "round.bad_first", alphabet.spell(key.first_letter));
    case Reason::not_listed: return translate(language, "round.not_listed");
    case Reason::unused_clue: break;
  }
  const Clue& clue = refusal.clue;
  switch (clue.kind) {
    case Clue::Kind::placed:
      return translate(language, "round.keep_placed", alphabet.spell(clue.letter),
                       clue.position + 1);
    case Clue::Kind::missing:
      return translate(language, "round.use_copies", alphabet.spell(clue.letter), clue.copies);
    default: return translate(language, "round.use_clue", describe(clue, language, alphabet));
  }
}

std::string describe(const Refusal& refusal, const SimpleRound& round, Language language) {
  if (refusal.reason != Refusal::Reason::first_letter)
    return describe(refusal, round.key(), language, round.alphabet());
  return translate(language, "round.bad_first", characters_in(round.secret()).front());
}

std::string letters_in(std::string_view text, const Alphabet& alphabet) {
  std::string letters = alphabet.encode(text);
  std::erase_if(letters, [&](char letter) { return !alphabet.has(letter); });
  return letters;
}

std::optional<Refusal> check_shape(std::string_view typed, ClassKey key, const Alphabet& alphabet) {
  const std::string guess = alphabet.encode(trim(typed));
  if (std::ssize(guess) != key.length) return Refusal{Refusal::Reason::length};
  if (key.first_letter != '\0' && guess.front() != key.first_letter) {
    return Refusal{Refusal::Reason::first_letter};
  }
  return std::nullopt;
}

}  // namespace motus
