#pragma once

#include <span>
#include <vector>

#include "base/memory.hpp"
#include "search/exact/part_ceilings.hpp"
#include "search/exact/parts.hpp"

namespace motus::exact {

/// Rough lower bounds for many openers at once, where every target weighs 1. Threads share one.
///
/// Bounding one opener streams the whole `SplitTable` through the CPU's cache. This keeps a copy
/// that is stored block by block, and takes the parts of all the openers through a block while it
/// is in that cache. `PartCeilings` rule out most guesses, and the labels of the others are ranked
/// by frequency, so that few of them need counting.
class OpenerBounds {
 public:
  struct Opener {
    Guess guess;
    Cost limit;  ///< No higher bound is of use.
  };

  /// The memory that it takes.
  static std::size_t bytes_for(const SplitTable& table);

  /// `root` has all the targets of the table. What is learnt of each part goes into `cache`.
  OpenerBounds(const Scanner& scanner, const Problem& root, Cache& cache);

  /// For each opener, a cost that no strategy which starts with it beats.
  std::vector<Cost> of(std::span<const Opener> openers) const;

 private:
  struct Question;

  std::uint8_t* labels_of(std::size_t block) const;
  void fill(const Splitter& splitter, std::size_t block);
  void try_targets(Parts& parts, Cost limit) const;
  bool recall(Parts& parts, Parts::Open& part) const;
  void ask(Parts& parts, Cost limit, std::vector<Question>& questions) const;
  void rule_out(std::span<Question> questions, const PartCeilings& ceilings,
                BlockRange blocks) const;
  void count(std::span<Question> questions, std::size_t block) const;
  void answer(std::span<Question> questions) const;

  const Scanner& scanner_;
  const SplitTable& table_;
  const Problem& root_;
  const std::vector<Guess> columns_;  ///< Whole blocks of them.
  std::vector<std::uint16_t> features_;
  std::vector<int> most_parts_;  ///< Of each block.
  std::optional<GuessIndex> legal_;
  Cache& cache_;
  MallocPointer<std::uint8_t> labels_;
};

}  // namespace motus::exact
