#include "search/hangman/hangman.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "motus/error.hpp"
#include "search/puzzle.hpp"
#include "words/alphabet.hpp"
#include "words/candidates.hpp"
#include "words/letters.hpp"

namespace motus {
namespace {

using LetterSet = std::uint64_t;

constexpr LetterSet set_of(char letter) { return LetterSet{1} << letter_index(letter); }

struct Candidate {
  const Word* word;
  LetterSet letters;
  double weight;
  std::uint32_t places = 0;  ///< Where it has the letter that `group_by` last looked at.
};

std::vector<Candidate> candidates_among(const std::vector<Word>& words, const Lexicon& lexicon,
                                        Prior prior) {
  const std::vector<double> weights =
      prior == Prior::frequency ? lexicon.weights(words) : std::vector<double>(words.size(), 1);
  std::vector<Candidate> candidates;
  candidates.reserve(words.size());
  for (const Word& word : words) {
    LetterSet letters = 0;
    for (const char letter : word) letters |= set_of(letter);
    candidates.push_back({&word, letters, weights[candidates.size()]});
  }
  return candidates;
}

// Reorders the candidates, and gives each run of those that show `letter` at the same places.
std::vector<std::span<Candidate>> group_by(std::span<Candidate> candidates, char letter) {
  for (Candidate& candidate : candidates) {
    candidate.places = 0;
    for (const char own : *candidate.word)
      candidate.places = 2 * candidate.places + (own == letter);
  }
  std::ranges::sort(candidates, {}, [](const Candidate& s) { return std::pair(s.places, s.word); });
  std::vector<std::span<Candidate>> groups;
  for (auto first = candidates.begin(); first != candidates.end();) {
    const auto last =
        std::ranges::upper_bound(first, candidates.end(), first->places, {}, &Candidate::places);
    groups.emplace_back(first, last);
    first = last;
  }
  return groups;
}

double total_weight(std::span<const Candidate> candidates) {
  double total = 0;
  for (const Candidate& candidate : candidates) total += candidate.weight;
  return total;
}

double bits_of(std::span<Candidate> candidates, char letter) {
  const std::vector<std::span<Candidate>> groups = group_by(candidates, letter);
  const double total = total_weight(candidates);
  double bits = 0;
  for (const std::span<Candidate> group : groups) {
    const double weight = total_weight(group);
    bits += weight / total * std::log2(total / weight);
  }
  return bits;
}

// The letters that can be a hit, without their bits.
std::vector<LetterSuggestion> count_letters(std::span<const Candidate> candidates,
                                            LetterSet named) {
  std::array<LetterSuggestion, kMaxSymbols> all{};
  LetterSet seen = 0;
  for (const Candidate& candidate : candidates) {
    seen |= candidate.letters & ~named;
    for (LetterSet rest = candidate.letters & ~named; rest != 0; rest &= rest - 1) {
      LetterSuggestion& entry = all[std::countr_zero(rest)];
      ++entry.words;
      entry.chance += candidate.weight;
    }
  }
  const double total = total_weight(candidates);
  std::vector<LetterSuggestion> letters;
  for (; seen != 0; seen &= seen - 1) {
    const int i = std::countr_zero(seen);
    letters.push_back(
        {letter_at(i, (*candidates.front().word)[0]), all[i].words, all[i].chance / total});
  }
  return letters;
}

// Sums that differ only by their order must tie.
long long coarse(double value) { return std::llround(value * 0x1p30); }

auto letter_rank(const LetterSuggestion& suggestion) {
  return std::tuple(-coarse(suggestion.chance), -coarse(suggestion.bits), suggestion.letter);
}

// For two candidates or more. Bits only settle ties, so only the letters in the lead need theirs.
char best_letter(std::span<Candidate> candidates, LetterSet named) {
  std::vector<LetterSuggestion> letters = count_letters(candidates, named);
  const long long lead = coarse(std::ranges::max(letters, {}, &LetterSuggestion::chance).chance);
  std::erase_if(letters, [&](const LetterSuggestion& s) { return coarse(s.chance) < lead; });
  if (letters.size() > 1) {
    for (LetterSuggestion& tied : letters) tied.bits = bits_of(candidates, tied.letter);
  }
  return std::ranges::min(letters, {}, letter_rank).letter;
}

// Words that have shown the same so far are played together, so each position is solved once.
void play_together(std::span<Candidate> candidates, LetterSet named, HangmanGame game,
                   std::vector<HangmanGame>& games, const Progress& progress) {
  if (candidates.size() == 1) {
    game.target = *candidates.front().word;
    for (LetterSet rest = candidates.front().letters & ~named; rest != 0; rest &= rest - 1) {
      game.letters += letter_at(std::countr_zero(rest), game.target[0]);
    }
    games.push_back(std::move(game));
    return;
  }
  progress.throw_if_stopped();
  const char letter = best_letter(candidates, named);
  for (const std::span<Candidate> group : group_by(candidates, letter)) {
    const int misses = game.misses + (group.front().places == 0 ? 1 : 0);
    play_together(group, named | set_of(letter), {{}, game.letters + letter, misses}, games,
                  progress);
  }
}

// With one space between the words of a phrase. Where every letter is spaced out, as in `_ a _`, a
// wider gap or a slash parts them.
std::string words_of_mask(std::string typed) {
  const auto are_joined = [](char a, char b) { return a != ' ' && b != ' '; };
  const bool is_spaced_out = std::ranges::adjacent_find(typed, are_joined) == typed.end();
  std::ranges::replace_if(typed, [](char c) { return c == '/' || c == '\''; }, ' ');
  std::size_t usual_gap = is_spaced_out ? typed.size() : 0;
  std::vector<std::pair<std::size_t, char>> letters;  // Each after its gap.
  std::size_t gap = 0;
  for (const char c : typed) {
    if (c != ' ' && !letters.empty()) usual_gap = std::min(usual_gap, gap);
    if (c != ' ') letters.emplace_back(letters.empty() ? 0 : gap, c);
    gap = c == ' ' ? gap + 1 : 0;
  }
  std::string mask;
  for (const auto& [before, letter] : letters)
    mask.append(before > usual_gap ? 1 : 0, ' ') += letter;
  return mask;
}

// The advice for one word of a phrase.
LetterAdvice advice_on(std::string_view mask, const Lexicon& lexicon, Prior prior,
                       const HangmanPosition& position) {
  const ClassKey key{static_cast<int>(mask.size())};
  const auto fits = [&](const Word& word) { return position.fits(word, mask); };
  LetterAdvice advice{position, 0, lexicon_for(lexicon, prior).targets(key)};
  std::erase_if(advice.candidates, std::not_fn(fits));
  if (advice.candidates.empty()) {
    advice.candidates = widened_candidates(lexicon, key, fits);
    advice.widened = !advice.candidates.empty();
  }
  advice.others = other_words(lexicon, key, fits, advice.candidates);

  LetterSet named = 0;
  for (const char letter : lexicon.alphabet().letters()) {
    if (position.was_named(letter)) named |= set_of(letter);
  }
  std::vector<Candidate> candidates =
      candidates_among(advice.candidates, lexicon, advice.widened ? Prior::frequency : prior);
  advice.suggestions = count_letters(candidates, named);
  for (LetterSuggestion& entry : advice.suggestions) entry.bits = bits_of(candidates, entry.letter);
  if (advice.widened || prior == Prior::frequency) {
    const double listed = 1 - unlisted_chance(lexicon, advice.candidates);
    for (LetterSuggestion& entry : advice.suggestions) entry.chance *= listed;
  }
  advice.withheld = withhold_crude(lexicon, advice.candidates);
  return advice;
}

// The words of a phrase are taken as independent, and a letter is a hit if any of them holds it.
void add_word(LetterAdvice& phrase, const LetterAdvice& word) {
  phrase.candidates.insert(phrase.candidates.end(), word.candidates.begin(), word.candidates.end());
  phrase.widened = phrase.widened || word.widened;
  phrase.withheld += word.withheld;
  phrase.others.count += word.others.count;
  if (phrase.others.likeliest.empty()) phrase.others.likeliest = word.others.likeliest;
  for (const LetterSuggestion& entry : word.suggestions) {
    const auto known =
        std::ranges::find(phrase.suggestions, entry.letter, &LetterSuggestion::letter);
    if (known == phrase.suggestions.end()) {
      phrase.suggestions.push_back(entry);
    } else {
      *known = {entry.letter, known->words + entry.words,
                1 - (1 - known->chance) * (1 - entry.chance), known->bits + entry.bits};
    }
  }
}

}  // namespace

HangmanPosition::HangmanPosition(std::string_view mask, std::string_view missed, Alphabet alphabet)
    : alphabet_(std::move(alphabet)),
      mask_(words_of_mask(alphabet_.encode(with_plain_dots(std::string(trim(mask)))))) {
  require_no_other_letter(mask, alphabet_);
  std::ranges::replace(mask_, '.', kBlank);
  if (mask_.find('-') != mask_.npos) throw Error("hangman.hyphen", shorten(mask));
  const auto is_word = [&](std::string_view word) {
    return word.size() <= kMaxLength &&
           std::ranges::all_of(word, [&](char c) { return alphabet_.has(c) || c == kBlank; });
  };
  if (mask_.size() < kMinLength || mask_.size() > limits::kPhraseCharacters ||
      !std::ranges::all_of(words(), is_word)) {
    throw Error("hangman.bad_mask", shorten(mask));
  }
  for (const char letter : alphabet_.encode(without_spaces(missed))) {
    if (letter == ',') continue;
    if (!alphabet_.has(letter)) throw Error("hangman.bad_missed", shorten(missed));
    if (mask_.find(letter) != mask_.npos) {
      throw Error("hangman.shown_and_missed", alphabet_.spell(letter), alphabet_.spell(mask_));
    }
    if (!was_named(letter)) missed_ += letter;
  }
}

bool HangmanPosition::was_named(char letter) const {
  return mask_.find(letter) != mask_.npos || missed_.find(letter) != missed_.npos;
}

std::vector<std::string> HangmanPosition::words() const {
  std::vector<std::string> words(1);
  for (const char c : mask_) c == ' ' ? void(words.emplace_back()) : words.back().push_back(c);
  return words;
}

bool HangmanPosition::fits(const Word& word, std::string_view mask) const {
  return std::ranges::equal(mask, word, [&](char shown, char letter) {
    return shown == kBlank ? !was_named(letter) : shown == letter;
  });
}

LetterAdvice advise_letters(const Lexicon& lexicon, const Options& options,
                            const HangmanPosition& position, std::size_t top) {
  require_same(position.alphabet(), lexicon.alphabet());
  const int misses_left = std::max(options.tries - static_cast<int>(position.missed().size()), 0);
  LetterAdvice advice{position, misses_left};
  for (const std::string& mask : position.words()) {
    if (mask.size() < kMinLength) continue;  // No list has such a word.
    if (position.solved()) advice.candidates.push_back(Word::unchecked(mask));
    if (mask.find(HangmanPosition::kBlank) == mask.npos) continue;
    const LetterAdvice word = advice_on(mask, lexicon, options.prior, position);
    if (word.candidates.empty()) return {position, misses_left};
    add_word(advice, word);
  }
  std::ranges::sort(advice.suggestions, {}, letter_rank);
  advice.suggestions.resize(std::min(advice.suggestions.size(), top));
  return advice;
}

std::vector<HangmanGame> play_hangman(const Lexicon& lexicon, Prior prior, int length,
                                      const Progress& progress) {
  const std::vector<Word> words = lexicon_for(lexicon, prior).targets({length});
  std::vector<Candidate> candidates = candidates_among(words, lexicon, prior);
  std::vector<HangmanGame> games;
  games.reserve(words.size());
  if (!words.empty()) play_together(candidates, 0, {}, games, progress);
  progress.advance(std::ssize(words));
  std::ranges::sort(games, {}, &HangmanGame::target);
  return games;
}

}  // namespace motus
