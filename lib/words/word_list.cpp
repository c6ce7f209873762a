#include "words/word_list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "motus/error.hpp"
#include "words/source.hpp"

namespace motus {
namespace {

// A stable radix sort, most significant first: linear, where a comparison sort is not. The length
// comes before position 0.
void sort_from(const std::vector<Word>& words, std::span<std::uint32_t> order,
               std::span<std::uint32_t> spare, int position) {
  const auto by_word = [&](std::uint32_t a, std::uint32_t b) {
    const auto ordering = words[a] <=> words[b];
    return std::is_lt(ordering) || (std::is_eq(ordering) && a < b);
  };
  if (std::is_sorted(order.begin(), order.end(), by_word)) return;
  constexpr std::size_t kFewWords = 24;
  if (order.size() <= kFewWords) {
    std::sort(order.begin(), order.end(), by_word);
    return;
  }
  const auto bucket = [&](std::uint32_t index) {
    return position < 0 ? words[index].size() : words[index][position] - 'A';
  };
  std::array<std::size_t, kAlphabetSize + 1> ends{};
  for (const std::uint32_t index : order) ++ends[bucket(index) + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  for (const std::uint32_t index : order) spare[ends[bucket(index)]++] = index;
  std::copy_n(spare.begin(), order.size(), order.begin());
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    sort_from(words, order.subspan(start, end - start), spare, position + 1);
    start = end;
  }
}

class ListSource : public Lexicon::Source {
 public:
  explicit ListSource(WordList list) : list_(std::move(list)) {
    for (int length = 0; length <= kMaxLength + 1; ++length) {
      const auto is_shorter = [&](const Word& word) { return word.size() < length; };
      starts_[length] = std::ranges::partition_point(list_.words, is_shorter) - list_.words.begin();
    }
  }

  std::size_t count(int length) const override { return starts_[length + 1] - starts_[length]; }
  Word word(int length, std::size_t index) const override {
    return list_.words[starts_[length] + index];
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
  if (std::ranges::adjacent_find(list.words, std::greater_equal<>()) == list.words.end()) return;
  std::vector<std::uint32_t> order(list.words.size());
  std::vector<std::uint32_t> spare(order.size());
  std::iota(order.begin(), order.end(), 0);
  sort_from(list.words, order, spare, -1);

  WordList sorted;
  sorted.words.reserve(order.size());
  for (const std::uint32_t index : order) {
    if (sorted.words.empty() || sorted.words.back() != list.words[index]) {
      sorted.words.push_back(list.words[index]);
      if (!list.weights.empty()) sorted.weights.push_back(0);
    }
    if (!list.weights.empty()) sorted.weights.back() += list.weights[index];
  }
  list = std::move(sorted);
}

std::shared_ptr<const Lexicon::Source> make_source(WordList list) {
  const auto is_weight = [](double weight) { return weight >= 0 && std::isfinite(weight); };
  if (!list.weights.empty() &&
      (list.weights.size() != list.words.size() || !std::ranges::all_of(list.weights, is_weight))) {
    throw Error("word.bad_weights");
  }
  sort_and_merge(list);
  return std::make_shared<ListSource>(std::move(list));
}

}  // namespace motus
