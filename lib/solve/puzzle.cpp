#include "solve/puzzle.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "motus/error.hpp"
#include "solve/splitter.hpp"
#include "support/limits.hpp"

namespace motus {
namespace {

void require_in_class(const Word& word, ClassKey key) {
  if (word.size() != key.length) throw Error("solve.other_length", word, word.size(), key.length);
  if (!key.holds(word)) throw Error("solve.other_first_letter", word, key.first_letter);
}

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

}  // namespace

std::string mask_of(ClassKey key) {
  std::string mask(key.length, '.');
  if (key.first_letter != '\0') mask[0] = key.first_letter;
  return mask;
}

Lexicon lexicon_for(const Lexicon& lexicon, const Settings& settings) {
  return settings.prior == Prior::frequency ? lexicon.with_all_targets() : lexicon;
}

Puzzle::Puzzle(const Lexicon& lexicon, const Settings& settings, ClassKey key,
               std::span<const Row> rows, const std::optional<Word>& extra_guess)
    : key_(key), hard_(settings.hard), words_(lexicon.guesses(key)) {
  const bool letter_fits = settings.rules == Rules::motus
                               ? key.first_letter >= 'A' && key.first_letter <= 'Z'
                               : key.first_letter == '\0';
  if (!letter_fits || key.length < kMinLength || key.length > kMaxLength) {
    throw Error("solve.bad_class");
  }
  if (words_.size() > limits::kClassWords) {
    throw Error("solve.class_too_large", words_.size(), key.length, limits::kClassWords);
  }
  std::optional<WordId> unlisted;
  if (extra_guess && !find(*extra_guess)) {
    require_in_class(*extra_guess, key);
    words_.insert(std::ranges::lower_bound(words_, *extra_guess), *extra_guess);
    unlisted = find(*extra_guess);
  }
  if (settings.prior == Prior::frequency) weights_ = lexicon.weights(words_);

  start_.targets = ids_of(lexicon_for(lexicon, settings).targets(key), words_);
  start_.tries = settings.tries - static_cast<int>(rows.size());
  apply(rows, unlisted);
  prepare_for_kernel();
}

void Puzzle::apply(std::span<const Row> rows, const std::optional<WordId>& never_target) {
  const auto keep_fitting = [&](const Row& row) {
    std::erase_if(start_.targets,
                  [&](WordId id) { return verdict(row.guess, words_[id]) != row.verdict; });
  };
  for (const Row& row : rows) {
    require_in_class(row.guess, key_);
    if (hard_) start_.clues.add(row);
    keep_fitting(row);
  }
  if (!start_.targets.empty()) return;

  start_.targets.resize(words_.size());
  std::iota(start_.targets.begin(), start_.targets.end(), 0);
  std::erase(start_.targets, never_target);
  for (std::size_t i = 0; i < rows.size() && !start_.targets.empty(); ++i) {
    keep_fitting(rows[i]);
    if (start_.targets.empty()) contradicting_row_ = i;
  }
  widened_ = !start_.targets.empty();
}

void Puzzle::prepare_for_kernel() {
  spellings_.resize(words_.size() * width());
  features_.resize(spellings_.size());
  for (std::size_t id = 0, at = 0; id < words_.size(); ++id) {
    spell_for_kernel(words_[id], skip(), &spellings_[at]);
    for (int position = 0; position < width(); ++position, ++at) {
      const GuessLetter tile = spellings_[at];
      features_[at] = static_cast<std::uint16_t>(feature(position, tile.letter, tile.earlier));
      most_copies_ = std::max(most_copies_, tile.earlier + 1);
    }
  }

  count_times_log_.assign(start_.targets.size() + 1, 0);
  log_growth_.resize(start_.targets.size());
  const auto scaled = [&](std::size_t c) { return std::llround(count_times_log_[c] * kLogScale); };
  for (std::size_t count = 1; count <= start_.targets.size(); ++count) {
    count_times_log_[count] = static_cast<double>(count) * std::log2(count);
    log_growth_[count - 1] = scaled(count) - scaled(count - 1);
  }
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

std::vector<Branch> Puzzle::branches(const Position& position, WordId guess) const {
  Partition partition;
  Splitter(*this, position.targets).split(guess, partition);
  std::vector<Branch> found(partition.sizes.size());
  for (std::size_t i = 0; i < position.targets.size(); ++i) {
    const WordId target = position.targets[i];
    if (target == guess) continue;
    Branch& branch = found[partition.labels[i]];
    if (branch.position.targets.empty()) {
      branch.verdict = verdict(words_[guess], words_[target]);
      branch.position = {{}, position.clues, position.tries - 1};
      branch.position.targets.reserve(partition.sizes[partition.labels[i]]);
      if (hard_) branch.position.clues.add({words_[guess], branch.verdict});
    }
    branch.position.targets.push_back(target);
  }
  std::erase_if(found, [](const Branch& branch) { return branch.position.targets.empty(); });
  std::ranges::sort(found, {}, &Branch::verdict);
  return found;
}

}  // namespace motus
