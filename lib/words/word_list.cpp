#include "words/word_list.hpp"

#include <algorithm>
#include <array>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "motus/error.hpp"
#include "words/alphabet.hpp"
#include "words/source.hpp"
#include "words/word.hpp"

namespace motus {
namespace {

// The length, then the first seven letters. Sorting these seldom has to visit the words.
struct SortKey {
  std::uint64_t start;
  std::uint32_t index;
};

void sort_keys(std::span<const Word> words, std::vector<SortKey>& keys) {
  keys.resize(words.size());
  for (std::uint32_t i = 0; i < words.size(); ++i)
    keys[i] = {std::uint64_t(words[i].size()) << 56 | eight_letters(words[i], 0) >> 8, i};
  // On keys alone, which lets it avoid branches: it then takes half the time of std::sort.
  boost::sort::pdqsort_branchless(keys.begin(), keys.end(), [](const SortKey& a, const SortKey& b) {
    return a.start < b.start;
  });
  // Duplicates keep their order, so that their weights always give the same sum.
  const auto by_word = [&](const SortKey& a, const SortKey& b) {
    const Word& left = words[a.index];
    const Word& right = words[b.index];
    return left == right ? a.index < b.index : comes_before(left, right);
  };
  for (auto tie = keys.begin(), end = tie; tie != keys.end(); tie = end) {
    while (end != keys.end() && end->start == tie->start) ++end;
    if (end - tie > 1) std::sort(tie, end, by_word);
  }
}

class ListSource : public Lexicon::Source {
 public:
  explicit ListSource(WordList list) : list_(std::move(list)) {
    // A word that was counted 0 times stays possible, but far less likely than any that was seen.
    constexpr double kUnseen = 1e-3;
    double least = 0;
    for (const double weight : list_.weights) {
      if (weight > 0 && (least == 0 || weight < least)) least = weight;
    }
    std::ranges::replace(list_.weights, 0.0, kUnseen * least);
    for (int length = 0; length <= kMaxLength + 1; ++length) {
      const auto is_shorter = [&](const Word& word) { return word.size() < length; };
      starts_[length] = std::ranges::partition_point(list_.words, is_shorter) - list_.words.begin();
    }
  }

  std::size_t count(int length) const override { return starts_[length + 1] - starts_[length]; }
  Word word(int length, std::size_t index) const override {
    return list_.words[starts_[length] + index];
  }
  void for_each(int length, std::size_t first, std::size_t last,
                const WordVisitor& visit) const override {
    for (std::size_t i = first; i < last; ++i)
      visit(list_.words[starts_[length] + i], Tier::common);
  }
  double weight(int length, std::size_t index) const override {
    return has_weights() ? list_.weights[starts_[length] + index] : 0;
  }
  bool has_weights() const override { return !list_.weights.empty(); }

 private:
  WordList list_;
  std::array<std::size_t, kMaxLength + 2> starts_{};
};

}  // namespace

void sort_and_merge(WordList& list) {
  const auto is_disorder = [](const Word& a, const Word& b) { return !comes_before(a, b); };
  std::vector<Word>& words = list.words;
  const auto last_in_order = std::ranges::adjacent_find(words, is_disorder);
  if (last_in_order == words.end()) return;
  // Two lists put end to end, as a game's answers and its other words often are.
  const auto second = std::next(last_in_order);
  if (list.weights.empty() && std::adjacent_find(second, words.end(), is_disorder) == words.end()) {
    std::inplace_merge(words.begin(), second, words.end(),
                       [](const Word& a, const Word& b) { return comes_before(a, b); });
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return;
  }
  // The reader's lists go a length at a time, so that the copies are small and stay in the cache.
  const bool is_by_length = std::ranges::is_sorted(words, {}, &Word::size);
  std::vector<SortKey> keys;
  WordList group;
  std::vector<double>& weights = list.weights;
  std::size_t kept = 0;
  for (std::size_t first = 0; first < words.size(); first += keys.size()) {
    const auto start = words.begin() + first;
    const int longest = is_by_length ? start->size() : kMaxLength;
    group.words.assign(start,
                       std::ranges::upper_bound(start, words.end(), longest, {}, &Word::size));
    if (!weights.empty())
      group.weights.assign(&weights[first], &weights[first] + group.words.size());
    sort_keys(group.words, keys);
    for (const SortKey& key : keys) {
      const bool is_new = kept == 0 || words[kept - 1] != group.words[key.index];
      if (is_new) words[kept++] = group.words[key.index];
      if (!weights.empty())
        weights[kept - 1] = (is_new ? 0 : weights[kept - 1]) + group.weights[key.index];
    }
  }
  words.resize(kept);
  if (!weights.empty()) weights.resize(kept);
}

std::shared_ptr<const Lexicon::Source> make_source(WordList list, const Alphabet& alphabet) {
  const auto is_weight = [](double weight) { return weight >= 0 && std::isfinite(weight); };
  if (!list.weights.empty() &&
      (list.weights.size() != list.words.size() || !std::ranges::all_of(list.weights, is_weight))) {
    throw Error("word.bad_weights");
  }
  sort_and_merge(list);
  if (!alphabet.is_a_to_z()) {
    for (const Word& word : list.words) require_letters(word, alphabet);
  } else if (!list.words.empty()) {
    require_letters(list.words.back(), alphabet);  // Codes sort after Z.
  }
  return std::make_shared<ListSource>(std::move(list));
}

}  // namespace motus
