#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "motus/controls.hpp"
#include "motus/lexicon.hpp"
#include "motus/options.hpp"
#include "motus/tree.hpp"
#include "motus/vocabulary.hpp"

namespace motus {

/// Imposed first guesses, played in order to their end unless one of them wins.
using Opening = std::vector<Word>;

/// "SALET", or "PARSE,CLINT".
std::string text_of(const Opening& opening, const Alphabet& alphabet);

/// One of `count` shares of the openers, from 1. They are dealt in turn, the likeliest first.
struct Shard {
  int number = 1;
  int count = 1;
};

/// Which targets to play, and with which openers.
struct Scope {
  /// The shortest and the longest. By default that of the opening, or else `default_length`.
  std::optional<std::pair<int, int>> lengths;
  std::optional<char> first_letter;
  Opening opening;  ///< Its class is then the only one played.
  Shard shard;      ///< For a proof, which is saved to `Controls::checkpoint`.
};

/// The strategy for one class.
struct Plan {
  ClassKey key;
  Node root;
  bool proven = false;  ///< A finished search showed that no strategy does better.
  /// From a strategy that proves: no strategy that always wins has a smaller total.
  std::optional<std::int64_t> lower_bound;
  /// Unless it is empty, those two hold only among the strategies with one of these openings.
  std::vector<Opening> restricted_to;
  /// Under a prior `proven` is about the weighted mean, and this is the bound that it meets.
  std::optional<double> weighted_lower_bound;
  Coverage coverage;
  /// Under `most_wins`. If a word is lost, `proven` is about that, and not about the total.
  std::optional<Losses> losses{};
};

/// One of the ways to play that a comparison sets side by side.
struct Variant {
  Strategy strategy = Strategy::entropy;
  Opening opening;
  std::shared_ptr<const OwnStrategy> own{};  ///< As in `Options`.

  std::string strategy_name() const;

  friend bool operator==(const Variant&, const Variant&) = default;
};

struct VariantResult {
  Variant variant;
  int rank = 0;  ///< From 1, by the mean (weighted under a prior), failures and worst case.
  Statistics statistics;
  std::optional<double> weighted_mean;
  std::optional<double> bits;  ///< Of the verdicts of the whole opening.
  bool proven = false;         ///< As in a `Plan`, restricted to the variant's opening.
  std::optional<std::int64_t> lower_bound;
  std::int64_t quicker = 0;  ///< The targets that take it fewer guesses than they take rank 1.
  std::int64_t slower = 0;
  std::optional<double> weighted_lower_bound;
  int place = 0;  ///< The rank, but variants that tie share the first of theirs: 1, 1, 3.
  std::optional<Losses> losses{};  ///< As in an `Evaluation`. They come before the mean.
};

struct Comparison {
  enum class Kind { strategies, openings, ranking };

  Kind kind = Kind::strategies;
  std::vector<VariantResult> results;  ///< As listed; in a ranking, by class and then by rank.
  std::vector<Variant> cannot_win;     ///< These were proven not always to win.
  /// A ranking of the openers that looked best, and not of all: another may do better.
  bool preselected = false;
  Alphabet alphabet{};
  /// In a ranking of fixed openings: their length, and the first words that were given.
  std::size_t opening_length = 1;
  Opening start;

  /// What sets it apart: its strategy or its opening.
  std::string name_of(const Variant& variant) const;
};

/// Sums over games, each by the weight of its target.
struct WeightedStatistics {
  double weight = 0;
  double lost = 0;
  std::map<int, double> histogram;

  double mean() const;
  WeightedStatistics& operator+=(const WeightedStatistics& other);
};

/// Every target of some classes, played. After a comparison the trees are those of rank 1.
struct Evaluation {
  enum class Source { strategy, tree_file };

  Lexicon lexicon;  ///< Its targets are those that were played, unless `unknown` is set.
  Options options;  ///< With the tries that `fewest_tries` found.
  std::vector<Plan> classes;
  Source source = Source::strategy;
  Statistics statistics;
  std::optional<double> weighted_mean;  ///< Under a prior.
  std::optional<Comparison> comparison;
  bool cut_short = false;    ///< A stop or the time limit left a search unfinished.
  bool other_lists = false;  ///< The tree file holds, though it was made for other lists or rules.
  std::int64_t nodes = 0;    ///< The positions that a proof scanned. Fixed on one thread only.
  std::optional<double> weighted_lower_bound;  ///< Under a prior, from a strategy that proves.
  Shard shard;
  bool merged = false;
  std::int64_t open_openers = 0;  ///< Those that an unfinished proof has yet to settle.

  /// Where only some secrets were played: those left out because the lexicon cannot find them.
  std::optional<std::vector<Word>> unknown;

  /// Those of the classes, taken together.
  bool proven() const;
  std::optional<std::int64_t> lower_bound() const;
  std::vector<Opening> restricted_to() const;
  Coverage coverage() const;
  std::optional<Losses> losses() const;  ///< Nothing unless a word is lost under `most_wins`.

  /// Where there is a `weighted_mean`: the games of all the classes, and of each class that `rules`
  /// make.
  WeightedStatistics weighted() const;
  std::map<ClassKey, WeightedStatistics> weighted_by_class(Rules rules) const;

  /// The longest games; among equals, the first targets in order. Where there is a `weighted_mean`,
  /// crude targets are left out, and those under a tenth as likely as the likeliest of their class.
  std::vector<GamePath> hardest(std::size_t count = 10) const;
};

/// docs/trees.md describes them.
enum class TreeFormat { json, lines, selby };

inline constexpr std::size_t kMaxTreeBytes = 128 * kMebibyte;

std::string write_tree(const Evaluation& evaluation, TreeFormat format = TreeFormat::json);

/// Replays a tree file of any format; `name` stands for it in errors. Throws `no_answer` for the
/// first fault of the strategy, and `bad_input` for a file that is no tree. Unless `scope` says
/// otherwise, a tree must cover each length that it has, for every first letter unless all its
/// words share one.
Evaluation verify_tree(std::string bytes, const std::string& name, const Lexicon& lexicon,
                       const GivenRules& given = {}, const Scope& scope = {});

}  // namespace motus
