#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "motus/controls.hpp"
#include "motus/evaluation.hpp"
#include "motus/other_words.hpp"
#include "motus/real_games.hpp"
#include "motus/review.hpp"

namespace motus {

struct Suggestion {
  Word word;
  double bits = 0;                ///< The entropy of its verdict.
  double expected_remaining = 0;  ///< The mean number of targets that fit its verdict.
  int worst_case = 0;             ///< The largest such number.
  bool possible = false;          ///< Whether it can win now.
  double chance = 0;              ///< The probability that it wins now.
  /// The mean number of guesses from here, this one included, where the strategy works it out.
  std::optional<double> expected_guesses;
  /// From the bounded search of `lookahead`, whose suggestions are in the order of `score()`.
  std::optional<double> loss_chance;
  bool by_loss = false;  ///< Under `most_wins` that chance gives the order, and there is no score.

  std::optional<double> score() const {
    if (by_loss || !expected_guesses || !loss_chance) return std::nullopt;
    return *expected_guesses + kGuessesPerLoss * *loss_chance;
  }
};

/// The targets that give the same verdicts to a sequence of guesses.
struct Group {
  std::vector<Row> rows;    ///< They end early where a guess wins.
  std::vector<Word> words;  ///< Less the crude ones, as in `Advice`.
  std::size_t size = 0;
};

/// What to play in a position.
struct Advice {
  std::vector<Word> candidates;  ///< The targets that fit, less those withheld. Alphabetical.
  std::vector<Suggestion> suggestions;  ///< Best first.
  bool widened = false;                 ///< No target fits: the candidates are accepted guesses.
  bool proven = false;                  ///< An `optimal` search finished.
  /// Where no word at all fits, the index of the row that left none.
  std::optional<std::size_t> contradicting_row;
  ClassKey key;
  std::vector<Row> rows;
  int tries_left = 0;  ///< Those of the options, or the fewest that suffice. Never below 0.
  bool fewest_tries = false;
  bool solved = false;  ///< The last row wins and fits the others; its word need not be listed.
  bool cannot_always_win = false;  ///< Proven. There is then no suggestion.
  bool cut_short = false;          ///< A stop or the time limit left the search unfinished.
  std::optional<Bounds> bounds;    ///< From a strategy that proves.
  std::vector<Clue> known;         ///< What was known without a row.
  OtherWords others;
  Alphabet alphabet{};
  std::size_t withheld =
      0;  ///< Crude targets that fit, and count in every figure, but are not shown.
  double unlisted_chance = 0;  ///< That the answer is a word which the built-in lists lack.
  /// Where the bounded search was used: it played so many of the likeliest targets.
  std::optional<std::size_t> targets_played;
  Coverage coverage;
  HardMode hard_mode = HardMode::off;
  std::vector<Group> groups;  ///< From `Engine::groups_on`, the largest first.

  std::size_t remaining() const { return candidates.size() + withheld; }
};

/// The manual shows it under this name too.
using FullAdvice = Advice;

/// What a caller's own strategy sees when it must guess. It is valid during that call only.
class Turn {
 public:
  virtual ~Turn() = default;

  /// The two or more targets that still fit, and the legal guesses, each in alphabetical order.
  virtual const std::vector<Word>& targets() const = 0;
  virtual const std::vector<Word>& guesses() const = 0;

  /// The weight of each of `targets()`, in no fixed unit. They are equal without a prior.
  virtual std::vector<double> weights() const = 0;

  /// The game so far.
  virtual const std::vector<Row>& rows() const = 0;

  virtual const Alphabet& alphabet() const = 0;

  /// Zero or less once the game is lost.
  virtual int tries_left() const = 0;

  /// How many targets give each verdict to `guesses()[index]`, in the order of their first target.
  virtual std::vector<std::uint32_t> part_sizes(std::size_t index) const = 0;

  /// For each of `guesses()`, how many different verdicts it can get.
  virtual std::vector<int> part_counts() const = 0;
};

/// Returns a legal guess. Unless `Controls::threads` is 1, several threads call it at once.
using CustomStrategy = std::function<Word(const Turn&)>;

/// For `Options::own`. The last target left is played without asking it.
struct OwnStrategy {
  std::string name;  ///< In a comparison.
  CustomStrategy choose;
};

/// The solver, for one lexicon and one set of options. Every method throws `Error`, and is safe to
/// call from several threads.
class Engine {
 public:
  explicit Engine(const Lexicon& lexicon = {}, const Options& options = {});

  /// Under a frequency prior, every guess is one of its targets.
  const Lexicon& lexicon() const { return lexicon_; }
  const Options& options() const { return options_; }

  /// The `top` best guesses after `rows`.
  Advice advise(ClassKey key, const std::vector<Row>& rows = {}, std::size_t top = 10,
                const Controls& controls = {}) const;

  /// The same with the letters that are known without a row. A hard mode binds to those too.
  Advice advise_on(const GameSoFar& game, std::size_t top = 10,
                   const Controls& controls = {}) const;

  /// In place of suggestions, the groups that `guesses` make of the targets that fit.
  Advice groups_on(const GameSoFar& game, const std::vector<Word>& guesses) const;

  /// Judges one or more rows. A winning row stands for `target`. The strategy is not used. Throws
  /// `no_answer` if no word fits them.
  Review review(const std::vector<Row>& rows, const std::optional<Word>& target = std::nullopt,
                const Controls& controls = {}) const;

  /// Plays every target, past the last try if need be. Throws `no_answer` on a proof that a class
  /// cannot always be won within the tries.
  Evaluation evaluate(const Scope& scope = {}, const Controls& controls = {}) const;

  /// Plays only `secrets`, as a player who follows `advise` would: the solver is not told of them.
  /// The scope has every length by default. Nothing is claimed as proven.
  Evaluation evaluate_secrets(const std::vector<Word>& secrets, const Scope& scope = {},
                              const Controls& controls = {}) const;

  /// `evaluate` with the caller's strategy as `Options::own`.
  Evaluation evaluate_custom(const CustomStrategy& strategy, const Scope& scope = {},
                             const Controls& controls = {}) const;

  /// In these three, each variant that proves gets the whole time limit, and the others have none.
  /// A stop during a proof leaves out the later variants. They throw `no_answer` if no variant can
  /// always win.
  Evaluation compare_strategies(const std::vector<Strategy>& strategies, const Scope& scope = {},
                                const Controls& controls = {}) const;
  Evaluation compare_variants(std::vector<Variant> strategies, const Scope& scope = {},
                              const Controls& controls = {}) const;
  Evaluation compare_openings(const std::vector<Opening>& openings, const Scope& scope = {},
                              const Controls& controls = {}) const;

  /// The `count` best openers of each class. A strategy that proves searches them all, within one
  /// time limit; another plays out those that look best.
  Evaluation rank_openers(std::size_t count, const Scope& scope = {},
                          const Controls& controls = {}) const;

  /// The `count` best fixed openings of `length` words of the vocabulary, which start with the
  /// scope's opening. A strategy that proves searches them all, if at most two words are to be
  /// chosen, and then takes a shard and checkpoints.
  Evaluation rank_openings(std::size_t count, std::size_t length, const Scope& scope = {},
                           const Controls& controls = {}) const;

 private:
  Lexicon lexicon_;
  Options options_;
};

}  // namespace motus
