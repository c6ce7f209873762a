#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "search/exact/cache.hpp"
#include "search/exact/scanner.hpp"

namespace motus::exact {

/// How one guess at a time splits a position.
class Split {
 public:
  Split(const Scanner& scanner, const Problem& problem)
      : scanner_(scanner), problem_(problem), labels_(problem.targets.size()) {}

  const Split& by(Guess guess);

  /// False if it was asked already about a guess that leads to the same positions. In hard mode two
  /// guesses that split alike still leave different clues.
  bool is_new();

  int collisions() const { return problem_.size() - count_; }

  /// How many targets are not the guess.
  int other_targets() const {
    return problem_.size() - (scanner_.table().weight_among(guess_, problem_.targets) > 0 ? 1 : 0);
  }

 private:
  friend class Parts;

  const Scanner& scanner_;
  const Problem& problem_;
  Guess guess_ = 0;
  std::vector<Target> labels_;  ///< The part of each target, from 0 to `count_ - 1`.
  int count_ = 0;
  std::unordered_set<std::u16string> seen_;
};

/// What a guess leaves to solve, with a running lower bound on the cost of the whole.
class Parts {
 public:
  struct Open {
    Problem problem;
    CacheEntry known;
  };

  explicit Parts(const Split& split);

  /// Of several positions together, which `join` and `add` bring in. `spent` is what led to them.
  explicit Parts(Cost spent) : lower_bound_(spent) {}

  /// The parts of `other`, which must outlive this.
  void join(const Parts& other) {
    open_.insert(open_.end(), other.open_.begin(), other.open_.end());
    lower_bound_ += other.lower_bound_;
  }
  void add(const Open& part) {
    open_.push_back(part);
    lower_bound_ += part.known.cost;
  }

  /// The parts of three targets or more, smallest first. The others are counted exactly already.
  std::vector<Open>& open() { return open_; }

  Cost lower_bound() const { return lower_bound_; }

  /// The limit for one part, beyond which the whole reaches `limit`.
  Cost limit_for(const Open& part, Cost limit) const {
    return limit - lower_bound_ + part.known.cost;
  }

  void learn(Open& part, const CacheEntry& known) {
    lower_bound_ -= part.known.cost;
    part.known.merge(known);
    lower_bound_ += part.known.cost;
  }

 private:
  std::vector<Target> grouped_;
  std::vector<Clues> clues_;
  std::vector<Open> open_;
  Cost lower_bound_;
};

/// What the size and the weights of a position say alone. It is exact for one or two targets.
CacheEntry bound_from_size(const SplitTable& table, const Problem& problem);

}  // namespace motus::exact
