#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "motus/engine.hpp"
#include "motus/random.hpp"

/// The strategies as they are defined, on the scalar verdict and with no shortcut.
namespace motus::test {

struct SmallGame {
  std::vector<Word> targets;
  std::vector<Word> guesses;  ///< Sorted, and with the targets among them.
  Options options;
  std::map<Word, int> weights;              ///< Empty, or of each guess.
  std::optional<std::vector<Word>> probes;  ///< Sorted. By default every guess.

  ClassKey key() const { return ClassKey::of(targets.front(), options.rules); }
  Lexicon lexicon() const;
  Engine engine() const { return Engine(lexicon(), options); }
  Scope scope(Opening opening = {}) const {
    return {std::pair(key().length, key().length), std::nullopt, std::move(opening)};
  }
};

/// Words that come in families, which differ in one letter. The rules and hard mode are drawn too.
SmallGame random_game(Random& random, int length, int alphabet, int targets, int other_guesses);

/// A `random_game` for `optimal`. Every third round has weights, and every fifth a vocabulary.
SmallGame varied_game(Random& random, int round, int targets);

/// Exactly so many words, under Wordle rules. With no families, a guess splits them finely.
SmallGame scattered_game(Random& random, int length, int alphabet, std::size_t targets,
                         std::size_t other_guesses);

/// The guesses that a hard mode leaves after a row, by its definition.
std::vector<Word> legal_after(std::vector<Word> guesses, const Row& row, HardMode mode);

/// The targets, less the verdicts that they give to the guess.
int plain_collisions(const Word& guess, const std::vector<Word>& targets);

/// Every useful guess, best first by `entropy` or `minimax`.
std::vector<Suggestion> plain_ranking(const std::vector<Word>& targets,
                                      const std::vector<Word>& guesses, Strategy strategy);

int plain_greedy_total(const std::vector<Word>& targets, const std::vector<Word>& guesses,
                       const Options& options);

/// Tries every guess in every position.
class ExhaustiveSearch {
 public:
  /// With `weights`, each guess counts for the weight of its target. With `probes`, another word is
  /// played only as a heaviest target.
  explicit ExhaustiveSearch(HardMode mode, std::map<Word, int> weights = {},
                            std::optional<std::vector<Word>> probes = std::nullopt)
      : mode_(mode), weights_(std::move(weights)), probes_(std::move(probes)) {}

  bool may_play(const Word& guess, const std::vector<Word>& targets) const;

  /// The least sum of the guesses and of `kGuessesPerLoss` for each loss, which takes one guess
  /// more than the tries.
  double least_score(const std::vector<Word>& targets, const std::vector<Word>& guesses, int tries);

  /// Nothing if no strategy always wins.
  std::optional<int> least_total(const std::vector<Word>& targets, const std::vector<Word>& guesses,
                                 int tries);
  std::optional<int> total_with(const Opening& opening, const std::vector<Word>& targets,
                                const std::vector<Word>& guesses, int tries);

  /// The least weight that is lost, with any first guess or with the one given.
  int least_loss(const std::vector<Word>& targets, const std::vector<Word>& guesses, int tries,
                 const std::optional<Word>& first = std::nullopt);

  /// The least total, then the least worst case, then the fewest games at it.
  struct Games {
    int total = 0;
    int worst = 0;
    std::int64_t at_worst = 0;

    friend auto operator<=>(const Games&, const Games&) = default;
  };
  std::optional<Games> least_games(const std::vector<Word>& targets,
                                   const std::vector<Word>& guesses, int tries,
                                   const std::optional<Word>& first = std::nullopt);

 private:
  int weight_of(const std::vector<Word>& targets) const;

  HardMode mode_;
  std::map<Word, int> weights_;
  std::optional<std::vector<Word>> probes_;
  std::map<std::tuple<int, std::string, std::string>, double> scores_;
  std::map<std::tuple<int, std::string, std::string>, int> losses_;
  std::map<std::tuple<int, std::string, std::string>, std::optional<Games>> games_;
  std::map<std::tuple<int, std::string, std::string>, std::optional<int>> known_;
};

}  // namespace motus::test
