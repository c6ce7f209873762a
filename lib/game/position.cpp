#include "motus/position.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "feedback/notation.hpp"
#include "game/mask.hpp"
#include "motus/error.hpp"
#include "motus/messages.hpp"
#include "motus/options.hpp"
#include "words/alphabet.hpp"

namespace motus {
namespace {

void add_once(std::vector<Clue>& clues, const Clue& clue) {
  if (std::ranges::count(clues, clue) == 0) clues.push_back(clue);
}

bool is_mask(std::string_view entry, const Alphabet& alphabet) {
  const bool has_blank = entry.find('.') != entry.npos;  // Even where a dot is a symbol.
  return !split_row(entry, alphabet) && (has_blank || !alphabet.parse(trim(entry)));
}

// A first letter alone is no sign that its typist tells the cases apart.
bool is_mask_with_capital(std::string_view entry, const Alphabet& alphabet) {
  const std::vector<TypedLetter> typed = typed_letters(trim(entry), alphabet);
  return is_mask(entry, alphabet) && typed.size() > 1 &&
         std::ranges::any_of(typed, &TypedLetter::is_upper);
}

}  // namespace

std::string_view name_of(Rules rules) { return rules == Rules::motus ? "motus" : "wordle"; }

std::string mask_of(ClassKey key, const Alphabet& alphabet) {
  std::string mask(key.length, '.');
  if (key.first_letter != '\0') mask[0] = key.first_letter;
  return alphabet.spell(mask);
}

char parse_first_letter(std::string_view text, const Alphabet& alphabet) {
  const std::string letter = alphabet.encode(text);
  if (letter.size() != 1 || !alphabet.has(letter[0])) throw Error("eval.bad_letter", shorten(text));
  return letter[0];
}

void require_length(const Lexicon& lexicon, int length) {
  std::vector<std::string> lengths;
  for (const ClassKey key : lexicon.classes(Rules::wordle)) {
    if (key.length == length) return;
    lengths.push_back(std::to_string(key.length));
  }
  throw Error("list.no_length", length, lengths);
}

std::vector<std::string> with_verdicts_joined(const std::vector<std::string>& texts,
                                              const Alphabet& alphabet) {
  // No language has such a word as BYBBG, but a list of symbols may.
  const auto may_be_word = [&](std::string_view text) {
    return are_colour_initials(text) ? alphabet.name() == kAuto && alphabet.parse(text)
                                     : alphabet.parse(text).has_value();
  };
  std::vector<std::string> joined;
  for (const std::string& text : texts) {
    const std::vector<std::string_view> parts = split_on_spaces(text);
    const bool lacks_sign = !parts.empty() && !split_row(text, alphabet);
    if (lacks_sign && parts.size() > 1 && alphabet.parse(parts[0])) {
      joined.push_back(std::string(parts[0]) + "=" + text.substr(parts[1].data() - text.data()));
    } else if (lacks_sign && !may_be_word(parts[0]) && !joined.empty() &&
               alphabet.parse(trim(joined.back())) && !split_row(joined.back(), alphabet)) {
      joined.back() += "=" + text;
    } else {
      joined.push_back(text);
    }
  }
  return joined;
}

void GameSoFar::add(std::string_view text) {
  const std::string entry = with_verdicts_joined({std::string(text)}, alphabet_).front();
  if (!is_mask(entry, alphabet_)) return add(parse_row(entry, rules_, alphabet_));
  add_mask(entry);
  case_tells_ = case_tells_ || is_mask_with_capital(entry, alphabet_);
}

void GameSoFar::add_all(const std::vector<std::string>& texts) {
  const std::vector<std::string> entries = with_verdicts_joined(texts, alphabet_);
  GameSoFar game = *this;
  for (const std::string& entry : entries)
    game.case_tells_ |= is_mask_with_capital(entry, alphabet_);
  for (const std::string& entry : entries) game.add(entry);
  *this = std::move(game);
}

void GameSoFar::add_mask(std::string_view text) {
  const std::vector<TypedLetter> mask = read_mask(text, alphabet_, case_tells_);
  std::string letters;
  for (const TypedLetter typed : mask) letters += typed.letter;
  const bool gives_first = rules_ == Rules::motus && letters[0] != '.';
  if (mask.size() == 1 && !gives_first)
    throw Error("solve.letter_in_wordle", alphabet_.spell(letters));

  std::vector<Clue> clues = clues_;
  for (int i = gives_first ? 1 : 0; i < std::ssize(mask); ++i) {
    const char letter = letters[i];
    if (letter == '.') continue;
    if (!mask[i].is_upper) {
      const auto copies = static_cast<int>(std::ranges::count(letters, letter));
      clues.push_back({Clue::Kind::ruled_out, letter, i});
      add_once(clues, {Clue::Kind::missing, letter, -1, copies});
      continue;
    }
    for (const Clue& clue : clues) {
      if (clue.kind == Clue::Kind::placed && clue.position == i && clue.letter != letter) {
        throw Error("solve.two_letters", i + 1, alphabet_.spell(clue.letter),
                    alphabet_.spell(letter));
      }
    }
    add_once(clues, {Clue::Kind::placed, letter, i});
  }
  settle(letters, mask.size() > 1 ? std::optional<int>(mask.size()) : std::nullopt,
         gives_first ? std::optional(letters[0]) : std::nullopt);
  clues_ = std::move(clues);
}

void GameSoFar::add_present(std::string_view letters) {
  const std::string present = read_letters(letters, alphabet_);
  for (const char letter : present) {
    const auto copies = static_cast<int>(std::ranges::count(present, letter));
    add_once(clues_, {Clue::Kind::missing, letter, -1, copies});
  }
}

void GameSoFar::add_absent(std::string_view letters) {
  std::vector<Clue> clues = clues_;
  for (const char letter : read_letters(letters, alphabet_)) {
    int placed = first_letter_ == letter ? 1 : 0;
    int needed = 0;
    for (const Clue& clue : clues_) {
      if (clue.letter != letter) continue;
      if (clue.kind == Clue::Kind::placed) ++placed;
      if (clue.kind == Clue::Kind::missing) needed = std::max(needed, clue.copies);
    }
    if (needed > placed) throw Error("solve.has_and_lacks", alphabet_.spell(letter));
    add_once(clues, {Clue::Kind::surplus, letter, -1, placed});
  }
  clues_ = std::move(clues);
}

void GameSoFar::add(const Row& row) {
  require_letters(row.guess, alphabet_);
  settle(row.guess.view(), row.guess.size(),
         rules_ == Rules::motus ? std::optional(row.guess[0]) : std::nullopt);
  rows_.push_back(row);
}

void GameSoFar::require_playable(const Word& guess) const {
  GameSoFar(*this).add(Row{guess, Verdict(guess.size())});
}

void GameSoFar::undo() {
  if (!rows_.empty()) rows_.pop_back();
}

void GameSoFar::settle(std::string_view text, std::optional<int> length,
                       std::optional<char> first_letter) {
  if (length && length_ && length != length_) {
    throw Error("solve.other_length", alphabet_.spell(text), *length, *length_);
  }
  if (first_letter && first_letter_ && first_letter != first_letter_) {
    throw Error("solve.other_first_letter", alphabet_.spell(text), alphabet_.spell(*first_letter_));
  }
  if (length) length_ = length;
  if (first_letter) first_letter_ = first_letter;
}

ClassKey GameSoFar::key() const {
  if (!has_class()) throw Error("solve.need_first_letter");
  return {length_.value_or(default_length(rules_)), first_letter_.value_or('\0')};
}

std::string describe(const Clue& clue, Language language, const Alphabet& alphabet) {
  const auto say = [&](std::string_view key, int number) {
    return translate(language, key, alphabet.spell(clue.letter), number);
  };
  switch (clue.kind) {
    case Clue::Kind::placed: return say("review.clue.placed", clue.position + 1);
    case Clue::Kind::ruled_out: return say("review.clue.ruled_out", clue.position + 1);
    case Clue::Kind::missing:
      return say(clue.copies == 1 ? "review.clue.present" : "review.clue.copies", clue.copies);
    case Clue::Kind::surplus: break;
  }
  return say(clue.copies == 0 ? "review.clue.absent" : "review.clue.surplus", clue.copies);
}

}  // namespace motus
