#include "words/word_list.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <cstdint>
#include <utility>

#include "motus/error.hpp"
#include "words/alphabet.hpp"
#include "words/letters.hpp"
#include "words/source.hpp"
#include "words/word.hpp"

namespace motus {
namespace {

constexpr int kDigitBits = 5;
constexpr int kDigitValues = 1 << kDigitBits;
constexpr int kKeyLetters = 11;

// The length, then the first letters, a digit each. Sorting these seldom has to visit the words.
struct SortKey {
  std::uint64_t digits;
  std::uint32_t index;
};

std::uint64_t digits_of(const Word& word) {
  std::uint64_t digits = word.size();
  if (is_code(word[0])) {  // A code is wider than a digit, so fewer fit.
    constexpr int kCodeBits = std::bit_width(unsigned{kMaxSymbols - 1});
    constexpr int kBits = kKeyLetters * kDigitBits;
    for (int i = 0; i < kBits / kCodeBits; ++i)
      digits = digits << kCodeBits | letter_index(word[i]);
    return digits << kBits % kCodeBits;
  }
  for (int i = 0; i < kKeyLetters; ++i)
    digits = digits << kDigitBits | (word[i] & (kDigitValues - 1));
  return digits;
}

std::vector<SortKey> sorted_keys(const std::vector<Word>& words) {
  std::vector<SortKey> keys;
  keys.reserve(words.size());
  for (const Word& word : words)
    keys.push_back({digits_of(word), static_cast<std::uint32_t>(keys.size())});
  // On keys alone, which lets it avoid branches: it then takes half the time of std::sort.
  boost::sort::pdqsort_branchless(keys.begin(), keys.end(), [](const SortKey& a, const SortKey& b) {
    return a.digits < b.digits;
  });
  // Duplicates keep their order, so that their weights always give the same sum.
  const auto by_word = [&](const SortKey& a, const SortKey& b) {
    const Word& left = words[a.index];
    const Word& right = words[b.index];
    return left == right ? a.index < b.index : comes_before(left, right);
  };
  for (auto tie = keys.begin(), end = tie; tie != keys.end(); tie = end) {
    while (end != keys.end() && end->digits == tie->digits) ++end;
    if (end - tie > 1) std::sort(tie, end, by_word);
  }
  return keys;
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
  const std::vector<SortKey> keys = sorted_keys(words);

  WordList sorted;
  sorted.words.reserve(keys.size());
  for (const auto& [digits, index] : keys) {
    if (sorted.words.empty() || sorted.words.back() != words[index]) {
      sorted.words.push_back(words[index]);
      if (!list.weights.empty()) sorted.weights.push_back(0);
    }
    if (!list.weights.empty()) sorted.weights.back() += list.weights[index];
  }
  list = std::move(sorted);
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
