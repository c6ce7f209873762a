#include "analysis/hangman.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <tuple>

#include "motus/error.hpp"
#include "support/text.hpp"

namespace motus {
namespace {

using LetterSet = std::uint32_t;

constexpr LetterSet set_of(char letter) { return LetterSet{1} << (letter - 'A'); }
constexpr bool is_capital(char character) { return character >= 'A' && character <= 'Z'; }

struct Suspect {
  const Word* word;
  LetterSet letters;
  double weight;
  std::uint32_t places = 0;  ///< Where it has the letter that `group_by` last looked at.
};

std::vector<Suspect> suspects_among(const std::vector<Word>& words, const Lexicon& lexicon,
                                    Prior prior) {
  const std::vector<double> weights =
      prior == Prior::frequency ? lexicon.weights(words) : std::vector<double>(words.size(), 1);
  std::vector<Suspect> suspects;
  suspects.reserve(words.size());
  for (const Word& word : words) {
    LetterSet letters = 0;
    for (const char letter : word) letters |= set_of(letter);
    suspects.push_back({&word, letters, weights[suspects.size()]});
  }
  return suspects;
}

// Reorders the suspects, and gives each run of those that show `letter` at the same places.
std::vector<std::span<Suspect>> group_by(std::span<Suspect> suspects, char letter) {
  for (Suspect& suspect : suspects) {
    suspect.places = 0;
    for (const char own : *suspect.word) suspect.places = 2 * suspect.places + (own == letter);
  }
  std::ranges::sort(suspects, {}, [](const Suspect& s) { return std::pair(s.places, s.word); });
  std::vector<std::span<Suspect>> groups;
  for (auto first = suspects.begin(); first != suspects.end();) {
    const auto last =
        std::ranges::upper_bound(first, suspects.end(), first->places, {}, &Suspect::places);
    groups.emplace_back(first, last);
    first = last;
  }
  return groups;
}

double total_weight(std::span<const Suspect> suspects) {
  double total = 0;
  for (const Suspect& suspect : suspects) total += suspect.weight;
  return total;
}

double bits_of(std::span<Suspect> suspects, char letter) {
  const std::vector<std::span<Suspect>> groups = group_by(suspects, letter);
  const double total = total_weight(suspects);
  double bits = 0;
  for (const std::span<Suspect> group : groups) {
    const double weight = total_weight(group);
    bits += weight / total * std::log2(total / weight);
  }
  return bits;
}

// The letters that can be a hit, without their bits.
std::vector<LetterSuggestion> count_letters(std::span<const Suspect> suspects, LetterSet named) {
  std::array<LetterSuggestion, kAlphabetSize> all{};
  for (const Suspect& suspect : suspects) {
    for (LetterSet rest = suspect.letters & ~named; rest != 0; rest &= rest - 1) {
      LetterSuggestion& entry = all[std::countr_zero(rest)];
      ++entry.words;
      entry.chance += suspect.weight;
    }
  }
  const double total = total_weight(suspects);
  std::vector<LetterSuggestion> letters;
  for (int i = 0; i < kAlphabetSize; ++i) {
    if (all[i].words == 0) continue;
    letters.push_back({static_cast<char>('A' + i), all[i].words, all[i].chance / total});
  }
  return letters;
}

// Sums that differ only by their order must tie.
long long coarse(double value) { return std::llround(value * 0x1p30); }

auto letter_rank(const LetterSuggestion& suggestion) {
  return std::tuple(-coarse(suggestion.chance), -coarse(suggestion.bits), suggestion.letter);
}

// For two suspects or more. Bits only settle ties, so only the letters in the lead need theirs.
char best_letter(std::span<Suspect> suspects, LetterSet named) {
  std::vector<LetterSuggestion> letters = count_letters(suspects, named);
  const long long lead = coarse(std::ranges::max(letters, {}, &LetterSuggestion::chance).chance);
  std::erase_if(letters, [&](const LetterSuggestion& s) { return coarse(s.chance) < lead; });
  if (letters.size() > 1) {
    for (LetterSuggestion& tied : letters) tied.bits = bits_of(suspects, tied.letter);
  }
  return std::ranges::min(letters, {}, letter_rank).letter;
}

// Words that have shown the same so far are played together, so each position is solved once.
void play_together(std::span<Suspect> suspects, LetterSet named, HangmanGame game,
                   std::vector<HangmanGame>& games) {
  if (suspects.size() == 1) {
    game.target = *suspects.front().word;
    for (LetterSet rest = suspects.front().letters & ~named; rest != 0; rest &= rest - 1) {
      game.letters += static_cast<char>('A' + std::countr_zero(rest));
    }
    games.push_back(std::move(game));
    return;
  }
  const char letter = best_letter(suspects, named);
  for (const std::span<Suspect> group : group_by(suspects, letter)) {
    const int misses = game.misses + (group.front().places == 0 ? 1 : 0);
    play_together(group, named | set_of(letter), {{}, game.letters + letter, misses}, games);
  }
}

std::string folded_without_spaces(std::string_view text) {
  std::string result;
  for (const std::string_view piece : split_on_spaces(text)) result += fold(piece);
  return result;
}

}  // namespace

Gallows::Gallows(std::string_view mask, std::string_view missed)
    : mask_(folded_without_spaces(mask)) {
  for (std::size_t at = 0; (at = mask_.find("…")) != mask_.npos;) mask_.replace(at, 3, "...");
  std::ranges::replace(mask_, '.', kBlank);
  if (mask_.find('-') != mask_.npos) throw Error("hangman.hyphen", shorten(mask));
  if (mask_.size() < kMinLength || mask_.size() > kMaxLength ||
      !std::ranges::all_of(mask_, [](char c) { return is_capital(c) || c == kBlank; })) {
    throw Error("hangman.bad_mask", shorten(mask));
  }
  for (const char letter : folded_without_spaces(missed)) {
    if (letter == ',') continue;
    if (!is_capital(letter)) throw Error("hangman.bad_missed", shorten(missed));
    if (mask_.find(letter) != mask_.npos) throw Error("hangman.shown_and_missed", letter, mask_);
    if (!was_named(letter)) missed_ += letter;
  }
}

bool Gallows::was_named(char letter) const {
  return mask_.find(letter) != mask_.npos || missed_.find(letter) != missed_.npos;
}

bool Gallows::fits(const Word& word) const {
  return std::ranges::equal(mask_, word, [&](char shown, char letter) {
    return shown == kBlank ? !was_named(letter) : shown == letter;
  });
}

LetterAdvice advise_letters(const Lexicon& lexicon, Prior prior, const Gallows& gallows) {
  if (gallows.solved()) return {{Word(gallows.mask())}};
  const ClassKey key{static_cast<int>(gallows.mask().size())};
  const auto fitting = [&](std::vector<Word> words) {
    std::erase_if(words, [&](const Word& word) { return !gallows.fits(word); });
    return words;
  };
  LetterAdvice advice{
      fitting(prior == Prior::frequency ? lexicon.guesses(key) : lexicon.targets(key))};
  if (advice.candidates.empty()) {
    advice.candidates = fitting(lexicon.guesses(key));
    advice.widened = !advice.candidates.empty();
  }

  LetterSet named = 0;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (gallows.was_named(letter)) named |= set_of(letter);
  }
  std::vector<Suspect> suspects = suspects_among(advice.candidates, lexicon, prior);
  advice.suggestions = count_letters(suspects, named);
  for (LetterSuggestion& entry : advice.suggestions) entry.bits = bits_of(suspects, entry.letter);
  std::ranges::sort(advice.suggestions, {}, letter_rank);
  return advice;
}

std::vector<HangmanGame> play_hangman(const Lexicon& lexicon, Prior prior, int length) {
  const std::vector<Word> words =
      prior == Prior::frequency ? lexicon.guesses({length}) : lexicon.targets({length});
  std::vector<Suspect> suspects = suspects_among(words, lexicon, prior);
  std::vector<HangmanGame> games;
  games.reserve(words.size());
  if (!words.empty()) play_together(suspects, 0, {}, games);
  std::ranges::sort(games, {}, &HangmanGame::target);
  return games;
}

}  // namespace motus
