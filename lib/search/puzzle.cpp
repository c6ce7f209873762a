#include "search/puzzle.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "search/exact/weights.hpp"
#include "search/splitter.hpp"
#include "words/alphabet.hpp"
#include "words/candidates.hpp"

namespace motus {
namespace {

// Both lists are sorted, and `words` holds all of `chosen`.
std::vector<WordId> ids_of(const std::vector<Word>& chosen, const std::vector<Word>& words) {
  std::vector<WordId> ids;
  ids.reserve(chosen.size());
  WordId id = 0;
  for (const Word& word : chosen) {
    while (words[id] != word) ++id;
    ids.push_back(id);
  }
  return ids;
}

// No accepted word fits the rows. Nothing if none was possible before them.
std::optional<std::size_t> first_contradiction(const Lexicon& lexicon, ClassKey key,
                                               std::span<const Row> rows) {
  std::vector<Word> words = widened_candidates(lexicon, key, [](const Word&) { return true; });
  for (std::size_t i = 0; i < rows.size() && !words.empty(); ++i) {
    std::erase_if(words, [&](const Word& word) { return !fits_rows(word, rows.subspan(i, 1)); });
    if (words.empty()) return i;
  }
  return std::nullopt;
}

}  // namespace

double weight_of(const Puzzle& puzzle, const Position& position) {
  double total = 0;
  for (const WordId target : position.targets) total += puzzle.weight(target);
  return total;
}

WordId likeliest_target(const Puzzle& puzzle, const Position& position) {
  return *std::ranges::max_element(position.targets, {},
                                   [&](WordId id) { return puzzle.weight(id); });
}

bool fits_rows(const Word& word, std::span<const Row> rows) {
  return std::ranges::all_of(rows, [&](const Row& row) {
    // The placed letters alone rule out most words, and cost less than a verdict.
    for (int i = 0; i < word.size(); ++i) {
      if ((row.guess[i] == word[i]) != (row.verdict[i] == Tile::placed)) return false;
    }
    return verdict(row.guess, word) == row.verdict;
  });
}

void require_in_class(const Word& word, ClassKey key, const Alphabet& alphabet) {
  if (word.size() != key.length)
    throw Error("solve.other_length", alphabet.spell(word), word.size(), key.length);
  if (!key.holds(word))
    throw Error("solve.other_first_letter", alphabet.spell(word), alphabet.spell(key.first_letter));
}

void require_class(Rules rules, ClassKey key, std::span<const Row> rows, const Alphabet& alphabet) {
  const bool letter_fits =
      rules == Rules::motus ? alphabet.has(key.first_letter) : key.first_letter == '\0';
  if (!letter_fits || key.length < kMinLength || key.length > kMaxLength) {
    throw Error("solve.bad_class");
  }
  for (const Row& row : rows) {
    require_letters(row.guess, alphabet);
    require_in_class(row.guess, key, alphabet);
  }
}

Puzzle::Puzzle(const Lexicon& lexicon, const Options& options, ClassKey key,
               std::span<const Row> rows, std::span<const Word> extra_guesses, bool every_word)
    : key_(key),
      alphabet_(lexicon.alphabet()),
      letters_(lexicon.alphabet().is_a_to_z() ? kAlphabetSize : kMaxSymbols) {
  require_class(options.rules, key, rows, lexicon.alphabet());
  const auto fits = [&](const Word& word) { return fits_rows(word, rows); };
  std::vector<Word> targets = lexicon_for(lexicon, options.prior).targets(key);
  std::erase_if(targets, std::not_fn(fits));
  if (targets.empty()) {
    targets = widened_candidates(lexicon, key, fits);
    widened_ = !targets.empty();
    if (!widened_) contradicting_row_ = first_contradiction(lexicon, key, rows);
  }
  list_words(lexicon, targets, every_word);
  for (const Word& guess : extra_guesses) {
    require_letters(guess, lexicon.alphabet());
    add_probe(guess);
  }
  if (std::ranges::count(uses_, Use::probe) == std::ssize(uses_)) uses_.clear();

  if (options.prior == Prior::frequency || (widened_ && lexicon.has_weights())) {
    weights_ = lexicon.weights(words_);
    bets_last_try_ = widened_ || real_game_of(lexicon);
  }
  start_ = {ids_of(targets, words_), Clues(options.hard_mode, rows),
            options.tries - static_cast<int>(rows.size())};
  prepare_for_kernel();
}

void Puzzle::list_words(const Lexicon& lexicon, std::span<const Word> targets, bool every_word) {
  auto target = targets.begin();
  coverage_.vocabulary = vocabulary_of(lexicon);
  coverage_.accepted =
      static_cast<std::int64_t>(for_each_guess(lexicon, key_, [&](const Word& word, Use use) {
        const bool is_target = target != targets.end() && *target == word;
        if (is_target) ++target;
        if (use == Use::answer && !is_target && !every_word) return;
        words_.push_back(word);
        uses_.push_back(use);
      }));
  coverage_.probes = std::ranges::count(uses_, Use::probe);
  if (words_.size() > limits::kClassWords) {
    throw Error("solve.class_too_large", words_.size(), key_.length, limits::kClassWords);
  }
}

void Puzzle::add_probe(const Word& guess) {
  require_in_class(guess, key_, alphabet_);
  const auto place = std::ranges::lower_bound(words_, guess) - words_.begin();
  if (!find(guess)) {
    words_.insert(words_.begin() + place, guess);
    uses_.emplace(uses_.begin() + place);
  }
  uses_[place] = Use::probe;
}

double Puzzle::heaviest(const Position& position) const {
  return weighted() ? weights_[likeliest_target(*this, position)] : 1;
}

void Puzzle::prepare_for_kernel() {
  const int tiles = width();
  spellings_ = std::make_unique_for_overwrite<GuessLetter[]>(words_.size() * tiles);
  features_.resize(words_.size() * tiles);
  for (WordId id = 0; id < words_.size(); ++id) {
    spell_for_kernel(words_[id], skip(), &spellings_[std::size_t{id} * tiles]);
  }
  std::uint8_t most_earlier = 0;
  for (std::size_t first = 0; first < features_.size(); first += tiles) {
    for (int position = 0; position < tiles; ++position) {
      const GuessLetter& tile = spellings_[first + position];
      features_[first + position] =
          static_cast<std::uint16_t>(feature(position, tile.letter, tile.earlier));
      most_earlier = std::max(most_earlier, tile.earlier);
    }
  }
  most_copies_ = most_earlier + 1;

  count_times_log_.assign(start_.targets.size() + 1, 0);
  log_growth_.resize(start_.targets.size());
  std::int64_t scaled = 0;
  for (std::size_t count = 1; count <= start_.targets.size(); ++count) {
    count_times_log_[count] = static_cast<double>(count) * std::log2(count);
    const std::int64_t before =
        std::exchange(scaled, std::llround(count_times_log_[count] * kLogScale));
    log_growth_[count - 1] = scaled - before;
  }
}

const GuessIndex& Puzzle::guess_index() const {
  const std::scoped_lock lock(lazy_mutex_);
  if (!guess_index_) {
    guess_index_.emplace(std::span(spellings_.get(), features_.size()), width(), letters_,
                         most_copies_);
  }
  return *guess_index_;
}

const exact::Weights& Puzzle::whole_weights() const {
  const std::scoped_lock lock(lazy_mutex_);
  if (!whole_weights_) whole_weights_ = std::make_shared<const exact::Weights>(*this);
  return *whole_weights_;
}

std::optional<WordId> Puzzle::find(const Word& word) const {
  const auto found = std::ranges::lower_bound(words_, word);
  if (found == words_.end() || *found != word) return std::nullopt;
  return static_cast<WordId>(found - words_.begin());
}

std::vector<Word> Puzzle::words_of(std::span<const WordId> ids) const {
  std::vector<Word> chosen;
  chosen.reserve(ids.size());
  for (const WordId id : ids) chosen.push_back(words_[id]);
  return chosen;
}

std::vector<Part> Puzzle::parts(const Position& position, WordId guess,
                                std::vector<WordId>& storage) const {
  if (const auto& two = position.targets; two.size() == 2 && two[0] == guess) {  // The commonest.
    storage = {two[1]};
    return {{verdict(words_[guess], words_[two[1]]), storage}};
  }
  thread_local Partition partition;
  Splitter(*this, position.targets, GuessCount::few).split(guess, partition);
  std::vector<std::uint32_t>& ends = partition.sizes;
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
  storage.resize(position.targets.size());
  for (std::size_t i = 0; i < storage.size(); ++i) {
    storage[ends[partition.labels[i]]++] = position.targets[i];
  }
  std::vector<Part> found;
  found.reserve(ends.size());
  std::uint32_t first = 0;
  for (const std::uint32_t end : ends) {
    const std::span<const WordId> targets(&storage[first], end - first);
    if (targets[0] != guess) found.push_back({verdict(words_[guess], words_[targets[0]]), targets});
    first = end;
  }
  std::ranges::sort(found, {}, &Part::verdict);
  return found;
}

Position Puzzle::after(const Position& position, WordId guess, const Part& part) const {
  Position next{{part.targets.begin(), part.targets.end()}, position.clues, position.tries - 1};
  next.clues.add({words_[guess], part.verdict});
  return next;
}

std::vector<Branch> Puzzle::branches(const Position& position, WordId guess) const {
  std::vector<WordId> storage;
  const std::vector<Part> all = parts(position, guess, storage);
  std::vector<Branch> found;
  found.reserve(all.size());
  for (const Part& part : all) found.push_back({part.verdict, after(position, guess, part)});
  return found;
}

}  // namespace motus
