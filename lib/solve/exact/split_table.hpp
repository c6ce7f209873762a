#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "feedback/kernel.hpp"
#include "solve/puzzle.hpp"
#include "support/progress.hpp"

namespace motus::exact {

using Target = std::uint16_t;  ///< A row of the table.
using Column = std::uint32_t;  ///< A guess.
using Targets = std::span<const Target>;

/// A bit for each column.
using ColumnSet = std::vector<std::uint32_t>;

/// How every legal guess splits the targets of a position: two targets have the same label in a
/// column exactly when that guess gives them the same verdict. Columns are in order of falling
/// number of parts, so a scan meets good guesses early and can skip the tail.
class SplitTable {
 public:
  /// Throws `Error` if the table would take more than `max_bytes`.
  SplitTable(const Puzzle& puzzle, const Position& position, std::size_t max_bytes,
             const Progress& progress);

  std::size_t bytes() const { return target_words_.size() * stride_ * label_bytes_; }
  std::size_t column_count() const { return column_words_.size(); }
  WordId word_of_column(Column column) const { return column_words_[column]; }
  WordId word_of_target(Target target) const { return target_words_[target]; }
  Column column_of_word(WordId word) const { return word_columns_[word]; }
  Column column_of_target(Target target) const { return column_of_word(word_of_target(target)); }
  std::vector<Target> targets_of(std::span<const WordId> words) const;
  bool is_among(Column column, Targets targets) const;

  /// The parts that a column makes of all the targets. It makes no more of any subset.
  int parts_of_all(Column column) const { return parts_[column]; }

  /// Writes each target's part, numbered in order of appearance. Returns the number of parts.
  int number_parts(Targets targets, Column column, Target* parts) const;

  /// Targets less parts; or any number above `allowed`, if it is above.
  int collisions(Targets targets, Column column, int allowed) const;

  /// Calls `found(column, collisions)`, in order, for each column of `legal` (or of all, if it is
  /// null) with at most `allowed` collisions. `found` returns the new allowance.
  void scan(Targets targets, const ColumnSet* legal, int allowed,
            const std::function<int(Column, int)>& found) const;

 private:
  template <class Label>
  class View;

  template <class Label>
  void fill(const Puzzle& puzzle, const Progress& progress);
  void order_columns(const Puzzle& puzzle, const Progress& progress);

  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::vector<WordId> target_words_;
  std::vector<WordId> column_words_;
  std::vector<Column> word_columns_;
  std::vector<int> parts_;
  std::size_t stride_ = 0;
  std::size_t label_bytes_ = 1;
  std::unique_ptr<void, Free> labels_;
};

}  // namespace motus::exact
