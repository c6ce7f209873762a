#include <algorithm>

#include "base/parallel.hpp"
#include "search/evaluation.hpp"
#include "search/hangman/hangman.hpp"
#include "search/scope.hpp"
#include "search/tree.hpp"

namespace motus {

std::vector<HangmanGame> HangmanEvaluation::hardest(std::size_t count) const {
  std::vector<const HangmanGame*> all;
  for (const Length& length : lengths) {
    for (const HangmanGame& game : length.games) all.push_back(&game);
  }
  const auto last = all.begin() + std::min(all.size(), count);
  std::partial_sort(all.begin(), last, all.end(), [](const HangmanGame* a, const HangmanGame* b) {
    return a->misses != b->misses ? a->misses > b->misses : a->target < b->target;
  });
  std::vector<HangmanGame> games;
  for (auto game = all.begin(); game != last; ++game) games.push_back(**game);
  return games;
}

HangmanEvaluation evaluate_hangman(const Lexicon& lexicon, const Options& options,
                                   std::pair<int, int> lengths, const Controls& controls) {
  require_valid(options);
  const Lexicon words = lexicon_for(lexicon, options.prior);
  const std::vector<ClassKey> classes = classes_in(words, Rules::wordle, {lengths});
  HangmanEvaluation evaluation{options, std::vector<HangmanEvaluation::Length>(classes.size())};
  evaluation.alphabet = lexicon.alphabet();
  run_under(controls, count_targets(words, classes), [&](const SearchControls& search) {
    parallel_in_order(classes.size(), [&](std::size_t index) {
      const int length = classes[index].length;
      evaluation.lengths[index] = {length,
                                   play_hangman(words, options.prior, length, search.progress)};
    });
  });

  std::vector<Word> targets;
  std::vector<double> misses;
  for (HangmanEvaluation::Length& length : evaluation.lengths) {
    for (const HangmanGame& game : length.games) {
      for (HangmanStatistics* statistics : {&length.statistics, &evaluation.statistics}) {
        add_game(statistics->misses, game.misses, options.tries - 1);
        statistics->letters_named += std::ssize(game.letters);
      }
      if (options.prior != Prior::frequency) continue;
      targets.push_back(game.target);
      misses.push_back(game.misses);
    }
  }
  if (!targets.empty()) evaluation.weighted_mean = weighted_mean(targets, misses, words);
  return evaluation;
}

}  // namespace motus
