#include "motus/random_play.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <unordered_map>

#include "base/parallel.hpp"
#include "search/scope.hpp"
#include "search/search_controls.hpp"
#include "search/splitter.hpp"

namespace motus {
namespace {

// For each number of guesses from 1, the games that take so many: counted, then weighed.
using GamesByGuesses = std::vector<std::array<double, 2>>;

void add_later(GamesByGuesses& sum, const GamesByGuesses& games, std::size_t delay,
               double share = 1) {
  sum.resize(std::max(sum.size(), games.size() + delay));
  for (std::size_t i = 0; i < games.size(); ++i) {
    sum[i + delay][0] += share * games[i][0];
    sum[i + delay][1] += share * games[i][1];
  }
}

// Works out the games of one position. A set of its targets is a string of their indices.
class RandomPlayer {
 public:
  RandomPlayer(const Puzzle& puzzle, const std::vector<WordId>& targets, std::size_t memory_bytes,
               const Progress& progress)
      : puzzle_(puzzle), targets_(targets), memory_bytes_(memory_bytes), progress_(progress) {
    const std::size_t bytes = targets.size() * targets.size() * sizeof(labels_[0]);
    if (targets.size() > std::numeric_limits<char16_t>::max())
      throw Error("solve.too_many_targets", targets.size(),
                  int{std::numeric_limits<char16_t>::max()});
    if (bytes > memory_bytes) throw Error("solve.memory", bytes / kMebibyte + 1);
    const Splitter splitter(puzzle, targets);
    Partition partition;
    for (const WordId guess : targets) {
      progress.throw_if_stopped();
      splitter.split(guess, partition);
      for (const std::uint32_t label : partition.labels)
        labels_.push_back(static_cast<char16_t>(label));
    }
  }

  GamesByGuesses play_all() {
    std::u16string all(targets_.size(), 0);
    std::iota(all.begin(), all.end(), char16_t{0});
    return play(all);
  }

 private:
  double weight(char16_t target) const { return puzzle_.weight(targets_[target]); }

  GamesByGuesses play(const std::u16string& set) {
    if (set.size() == 1) return {{1, weight(set[0])}};
    if (const auto found = known_.find(set); found != known_.end()) return found->second;
    progress_.throw_if_stopped();
    const double share = 1 / static_cast<double>(set.size());
    GamesByGuesses sum(2);
    std::vector<std::uint32_t> by_label(set.size());
    std::u16string part;
    for (const char16_t guess : set) {
      const char16_t* labels = &labels_[guess * targets_.size()];
      std::ranges::transform(set, by_label.begin(), [&](char16_t target) {
        return std::uint32_t{labels[target]} << 16 | target;
      });
      std::ranges::sort(by_label);
      for (auto next = by_label.begin(); next != by_label.end();) {
        part.clear();
        for (const std::uint32_t label = *next >> 16;
             next != by_label.end() && *next >> 16 == label; ++next)
          part += static_cast<char16_t>(*next);
        if (part.size() > 1) {
          add_later(sum, play(part), 1, share);
          continue;
        }
        std::array<double, 2>& games = sum[part[0] == guess ? 0 : 1];
        games = {games[0] + share, games[1] + share * weight(part[0])};
      }
    }
    remember(set, sum);
    return sum;
  }

  // Forgetting costs time and nothing else.
  void remember(const std::u16string& set, const GamesByGuesses& games) {
    constexpr std::size_t kOverhead = 128;
    used_bytes_ += kOverhead + set.size() * sizeof(set[0]) + games.size() * sizeof(games[0]);
    if (used_bytes_ > memory_bytes_) {
      known_.clear();
      used_bytes_ = 0;
    }
    known_.emplace(set, games);
  }

  const Puzzle& puzzle_;
  const std::vector<WordId>& targets_;
  const std::size_t memory_bytes_;
  const Progress& progress_;
  std::vector<char16_t> labels_;  // A row for each target as the guess.
  std::unordered_map<std::u16string, GamesByGuesses> known_;
  std::size_t used_bytes_ = 0;
};

GamesByGuesses play_after(const Puzzle& puzzle, const Position& position,
                          std::span<const Word> opening, const SearchControls& controls) {
  if (opening.empty() || !position.clues.allow(opening[0])) {
    const std::size_t bytes = controls.memory_bytes / 2 / static_cast<std::size_t>(thread_count());
    GamesByGuesses games =
        RandomPlayer(puzzle, position.targets, bytes, controls.progress).play_all();
    controls.progress.advance(std::ssize(position.targets));
    return games;
  }
  const WordId guess = *puzzle.find(opening[0]);
  const std::vector<Branch> branches = puzzle.branches(position, guess);
  std::vector<GamesByGuesses> later(branches.size());
  const auto size_of = [&](std::size_t i) { return branches[i].position.targets.size(); };
  parallel_largest_first(branches.size(), size_of, [&](std::size_t i) {
    later[i] = play_after(puzzle, branches[i].position, opening.subspan(1), controls);
  });
  GamesByGuesses sum(1);
  if (std::ranges::binary_search(position.targets, guess)) {
    sum[0] = {1, puzzle.weight(guess)};
    controls.progress.advance(1);
  }
  for (const GamesByGuesses& games : later) add_later(sum, games, 1);
  return sum;
}

WeightedStatistics statistics_of(const GamesByGuesses& games, std::size_t column, int tries) {
  WeightedStatistics statistics;
  for (int guesses = 1; guesses <= std::ssize(games); ++guesses) {
    const double weight = games[guesses - 1][column];
    if (weight > 0) statistics += {weight, guesses > tries ? weight : 0, {{guesses, weight}}};
  }
  return statistics;
}

}  // namespace

RandomEvaluation evaluate_random(const Engine& engine, const Scope& scope,
                                 const Controls& controls) {
  const Lexicon& lexicon = engine.lexicon();
  const Options& options = engine.options();
  const std::vector<ClassKey> classes = classes_in(lexicon, options.rules, scope);
  std::vector<GamesByGuesses> by_class(classes.size());
  run_under(controls, count_targets(lexicon, classes), [&](const SearchControls& search) {
    parallel_in_order(classes.size(), [&](std::size_t i) {
      const Puzzle puzzle(lexicon, options, classes[i], {}, scope.opening);
      by_class[i] = play_after(puzzle, puzzle.start(), scope.opening, search);
    });
  });
  GamesByGuesses all;
  for (const GamesByGuesses& games : by_class) add_later(all, games, 0);
  RandomEvaluation evaluation{options, scope.opening, classes,
                              statistics_of(all, 0, options.tries)};
  if (options.prior == Prior::frequency) evaluation.weighted = statistics_of(all, 1, options.tries);
  evaluation.alphabet = lexicon.alphabet();
  return evaluation;
}

}  // namespace motus
