#include "search/puzzle.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "motus/error.hpp"
#include "search/exact/weights.hpp"
#include "search/splitter.hpp"
#include "words/alphabet.hpp"
#include "words/candidates.hpp"

namespace motus {
namespace {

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

std::shared_ptr<const ClassWords> checked_words(const Lexicon& lexicon, const Options& options,
                                                ClassKey key, std::span<const Row> rows,
                                                std::span<const Word> extra_guesses) {
  require_class(options.rules, key, rows, lexicon.alphabet());
  for (const Word& guess : extra_guesses) {
    require_letters(guess, lexicon.alphabet());
    require_in_class(guess, key, lexicon.alphabet());
  }
  return ClassWords::after(lexicon, options.prior, key, rows, extra_guesses);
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
               std::span<const Row> rows, std::span<const Word> extra_guesses)
    : Puzzle(checked_words(lexicon, options, key, rows, extra_guesses), options, rows) {}

Puzzle::Puzzle(std::shared_ptr<const ClassWords> words, const Options& options,
               std::span<const Row> rows)
    : class_(std::move(words)), words_(class_->words()) {
  const Lexicon& lexicon = class_->lexicon();
  ClassWords::Fitting fitting = class_->fitting(rows);
  widened_ = fitting.widened;
  if (fitting.words.empty()) contradicting_row_ = first_contradiction(lexicon, key(), rows);
  if (options.prior == Prior::frequency || (widened_ && lexicon.has_weights())) {
    weights_ = class_->weights();
    bets_last_try_ = widened_ || real_game_of(lexicon);
  }
  start_ = {std::move(fitting.words), Clues(options.hard_mode, rows),
            options.tries - static_cast<int>(rows.size())};
  work_out_logs();
}

Puzzle::Puzzle(const Puzzle& whole, std::span<const WordId> kept)
    : class_(whole.class_->among(kept)),
      words_(class_->words()),
      bets_last_try_(whole.bets_last_try_),
      start_{std::vector<WordId>(kept.size()), whole.start_.clues, whole.start_.tries} {
  std::iota(start_.targets.begin(), start_.targets.end(), 0);
  if (whole.weighted()) weights_ = class_->weights();
  work_out_logs();
}

double Puzzle::heaviest(const Position& position) const {
  return weighted() ? weights_[likeliest_target(*this, position)] : 1;
}

void Puzzle::work_out_logs() {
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

const exact::Weights& Puzzle::whole_weights() const {
  const std::scoped_lock lock(lazy_mutex_);
  if (!whole_weights_) whole_weights_ = std::make_shared<const exact::Weights>(*this);
  return *whole_weights_;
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
