#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "search/exact/problem.hpp"

namespace motus::exact {

/// Finds the legal guesses of a position that have the lowest bounds. Threads share one.
class Scanner {
 public:
  static constexpr std::size_t kAll = 0;

  /// `poll` is called often, and may throw.
  Scanner(const Puzzle& puzzle, const SplitTable& table, std::function<void()> poll);

  /// One for which every column is a probe. Its nodes count with those of this one.
  Scanner relaxed() const;

  /// Whether the guesses of a position depend on its targets.
  bool is_restricted() const { return is_restricted_; }

  const Puzzle& puzzle() const { return puzzle_; }
  const SplitTable& table() const { return table_; }
  void poll() const { poll_(); }

  /// How many scans of the table it has made: the measure of a search's pruning.
  std::int64_t nodes() const { return nodes_->load(std::memory_order_relaxed); }
  void count_node() const;

  /// `targets` are those of `position`.
  Problem problem_of(const Position& position, Targets targets) const;

  /// The first candidate, if its lower bound is below `limit`.
  std::optional<Candidate> leader(const Problem& problem, Cost limit) const;

  /// The `most` first of those whose lower bound is below `limit`, in order. A guess that can
  /// neither win nor tell anything is no candidate.
  std::vector<Candidate> candidates(const Problem& problem, Cost limit, std::size_t most) const;

  /// `SplitTable::scan`, on the legal guesses.
  void scan(const Problem& problem, int allowed, const std::function<int(Guess, int)>& found) const;

  /// The same, where each collision counts for its target's weight.
  void scan_weights(const Problem& problem, Cost allowed,
                    const std::function<Cost(Guess, Cost)>& found) const;

  /// Those that the clues allow, whatever the vocabulary.
  GuessSet allowed_by(const Problem& problem) const {
    return legal_ ? legal_->allowed_by(*problem.clues) : table_.all_guesses();
  }

  /// The first legal guess with no collision.
  std::optional<Guess> first_that_tells_apart(const Problem& problem) const;

  /// `scan` on `guesses`, which are legal.
  void scan_among(Targets targets, const GuessSet& guesses, int allowed,
                  const std::function<int(Guess, int)>& found) const;

 private:
  template <class Visit>
  void for_each_before(const Problem& problem, const Candidate& last, Visit visit) const;
  const GuessSet& start_scan(const Problem& problem, GuessSet& storage) const;

  const Puzzle& puzzle_;
  const SplitTable& table_;
  std::optional<GuessIndex> legal_;
  std::function<void()> poll_;
  bool is_restricted_;
  std::shared_ptr<std::atomic<std::int64_t>> nodes_ = std::make_shared<std::atomic<std::int64_t>>();
};

}  // namespace motus::exact
