#include "words/candidates.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace motus {
namespace {

constexpr std::size_t kWordsKept = 8;

std::vector<Word> likeliest_of(const Lexicon& lexicon, const std::vector<Word>& words) {
  const std::size_t kept = std::min(kWordsKept, words.size());
  const std::vector<double> weights = lexicon.weights(words);
  std::vector<std::size_t> order(words.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::partial_sort(order, order.begin() + kept, {},
                            [&](std::size_t i) { return std::pair(-weights[i], i); });
  std::vector<Word> likeliest(kept);
  for (std::size_t i = 0; i < kept; ++i) likeliest[i] = words[order[i]];
  return likeliest;
}

}  // namespace

std::vector<Word> widened_candidates(const Lexicon& lexicon, ClassKey key, const WordTest& fits) {
  const Lexicon::Parts& parts = Lexicon::Parts::of(lexicon);
  std::vector<Word> words;
  for_each_guess(lexicon, key, [&](const Word& word, Use) {
    if (fits(word) && parts.may_be_answer(word)) words.push_back(word);
  });
  return words;
}

std::size_t withhold_crude(const Lexicon& lexicon, std::vector<Word>& words) {
  const std::vector<bool> withheld = are_withheld(lexicon, words);
  if (std::ranges::none_of(withheld, std::identity())) return 0;
  const std::vector<double> weights = lexicon.weights(words);
  const double heaviest = std::ranges::max(weights);
  std::size_t next = 0;
  return std::erase_if(words, [&](const Word& /*word*/) {
    const std::size_t i = next++;
    return withheld[i] && weights[i] < heaviest;
  });
}

OtherWords other_words(const Lexicon& lexicon, ClassKey key, const WordTest& fits,
                       const std::vector<Word>& candidates) {
  const Lexicon::Parts& parts = Lexicon::Parts::of(lexicon);
  if (parts.has_prior && parts.all_targets) return {};
  const bool has_weights = lexicon.has_weights();
  OtherWords others;
  auto candidate = candidates.begin();
  for_each_guess(lexicon, key, [&](const Word& word, Use use) {
    if (candidate != candidates.end() && *candidate == word) {
      ++candidate;
    } else if (fits(word) && parts.may_be_answer(word)) {
      ++others.count;
      const bool has_room = has_weights || others.likeliest.size() < kWordsKept;
      if (use != Use::answer && has_room) others.likeliest.push_back(word);
    }
  });
  if (has_weights) others.likeliest = likeliest_of(lexicon, others.likeliest);
  return others;
}

}  // namespace motus
