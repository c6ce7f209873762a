// The words that a real game would draw.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <set>
#include <string_view>
#include <vector>

#include "motus/levels.hpp"
#include "motus/random.hpp"
#include "motus/text.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

constexpr std::string_view kExcludedTargets =
#include "excluded_targets.inc"
    ;

// That list has lemmas, and these games also draw plurals and feminines.
bool is_form_of_excluded_target(std::string_view word) {
  static const std::set<std::string_view> kExcluded = [] {
    const std::vector<std::string_view> lines = split_lines(kExcludedTargets);
    return std::set(lines.begin(), lines.end());
  }();
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"", "S", "X", "E", "ES"}, [&](std::string_view end) {
        return word.ends_with(end) && kExcluded.contains(word.substr(0, word.size() - end.size()));
      });
}

// Keeps each word with a chance in proportion to its weight, so an even draw among those that are
// kept follows the weights. A game's weights are whole numbers, so every platform keeps the same.
std::vector<Word> sample_by_weight(const Lexicon& lexicon, int length, Random& random) {
  const std::vector<Word> words = lexicon.guesses({length, '\0'});
  const std::vector<double> weights = lexicon.weights(words);
  const auto most = static_cast<std::uint64_t>(std::ranges::max(weights));
  std::vector<Word> kept;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Word& word = words[i];
    if (random.below(most) >= static_cast<std::uint64_t>(weights[i])) continue;
    if (lexicon.is_target(word) ||
        (!is_crude(lexicon, word) && !is_form_of_excluded_target(word.view()))) {
      kept.push_back(word);
    }
  }
  return kept;
}

}  // namespace

Lengths usual_lengths(const Lexicon& lexicon, Rules rules) {
  if (real_game_of(lexicon) == RealGame::sutom) return {6, 9};
  if (real_game_of(lexicon) == RealGame::tusmo) return {5, 9};
  return {default_length(rules), default_length(rules)};
}

bool draws_by_weight(const Lexicon& lexicon) {
  const Lexicon::Parts& parts = Lexicon::Parts::of(lexicon);
  // Wordle keeps to common words, which the English targets are.
  return parts.game && parts.game != RealGame::wordle && !parts.all_targets &&
         parts.targets->is_built_in() && parts.guesses->is_built_in();
}

std::vector<std::vector<Word>> words_to_draw(const Lexicon& lexicon, Lengths lengths,
                                             std::uint64_t seed) {
  std::vector<std::vector<Word>> groups = targets_by_length(lexicon, lengths);
  if (!draws_by_weight(lexicon)) return groups;
  Random random(seed);
  for (std::vector<Word>& group : groups)
    group = sample_by_weight(lexicon, group.front().size(), random);
  return groups;
}

}  // namespace motus
