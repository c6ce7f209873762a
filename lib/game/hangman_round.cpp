#include "game/round.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/alphabet.hpp"
#include "words/reader/entry.hpp"

namespace motus {

std::vector<std::string> hangman_lexicon() {
  const std::vector<std::string_view> words = split_on_spaces(
      "maison voiture arbre soleil plage chat chien livre jardin porte table chaise ecole ville "
      "village chemin fleur pont ballon fenetre escalier travail famille ami enfant cadeau fromage "
      "pain vin fruit legume chocolat eau salade pizza bonbon soupe desert montagne mer foret lac "
      "riviere ciel etoile lune feu");
  return {words.begin(), words.end()};
}

HangmanRound::HangmanRound(std::string_view word, int max_misses, Alphabet alphabet)
    : alphabet_(std::move(alphabet)),
      codes_(reader::compound_of(trim(word), alphabet_).value_or("")),
      word_(alphabet_.spell_in_lower_case(codes_)),
      max_misses_(max_misses) {
  require_no_other_letter(word, alphabet_);
  if (word_.empty())
    throw Error("pendu.bad_word", shorten(word), kMinLength, kMaxLength, limits::kPhraseCharacters);
  show_mask();
}

void HangmanRound::show_mask() {
  std::string shown = codes_;
  const auto is_hidden = [&](char c) { return alphabet_.has(c) && named_.find(c) == named_.npos; };
  std::ranges::replace_if(shown, is_hidden, kHidden);
  mask_ = alphabet_.spell_in_lower_case(shown);
  if (shown == codes_) settle(RoundState::won);
}

void HangmanRound::miss() {
  if (++misses_ >= max_misses_) settle(RoundState::lost);
}

HangmanRound::Answer HangmanRound::play(std::string_view typed) {
  require_playing();
  const std::string letter = alphabet_.encode(trim(typed));
  if (letter.size() != 1 || !alphabet_.has(letter[0])) return Answer::not_a_letter;
  const bool is_in_word = codes_.find(letter) != codes_.npos;
  if (named_.find(letter) != named_.npos) {
    return is_in_word ? Answer::already_shown : Answer::already_missed;
  }
  named_ += letter;
  if (is_in_word) {
    show_mask();
    return Answer::found;
  }
  missed_ += alphabet_.spell_in_lower_case(letter);
  miss();
  return Answer::missed;
}

HangmanRound::WordAnswer HangmanRound::play_word(std::string_view typed) {
  require_playing();
  const std::string guess = letters_in(typed, alphabet_);
  const std::string solution = letters_in(word_, alphabet_);
  if (guess.size() != solution.size()) return WordAnswer::other_length;
  if (guess == solution) {
    named_ += solution;
    show_mask();
    return WordAnswer::found;
  }
  if (std::ranges::count(missed_words_, guess) > 0) return WordAnswer::already_missed;
  missed_words_.push_back(guess);
  miss();
  return WordAnswer::missed;
}

}  // namespace motus
