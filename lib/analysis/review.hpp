#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "analysis/ignored_clues.hpp"
#include "motus/solver.hpp"
#include "support/progress.hpp"

/// docs/analysis.md defines every figure of a review.
namespace motus {

/// A guess, and how the game goes on average if a steady player takes over after it.
struct Move {
  Word word;
  double bits = 0;
  double expected_guesses = 0;  ///< This one included. A loss counts as one more than the tries.
  double loss_chance = 0;
};

struct RowReview {
  Row row;
  bool accepted = true;  ///< The guess is in the list.
  std::size_t words_before = 0;
  std::vector<Word> words_after;
  double bits_gained = 0;
  Move played;
  Move best;  ///< The played one, unless another is better.
  int skill = 0;
  int luck = 0;
  std::vector<IgnoredClue> ignored;

  double cost() const { return played.expected_guesses - best.expected_guesses; }
};

struct Review {
  enum class Result { won, lost, unfinished };

  Result result = Result::unfinished;
  std::optional<Word> target;
  bool widened = false;  ///< The target is no listed target, so every accepted word counts as one.
  std::vector<RowReview> rows;
  int skill = 0;  ///< Means of the rows, less one that played the only word left.
  int luck = 0;
};

/// Reviews one or more rows. A winning row stands for `target`. The strategy of `settings` is not
/// used. Throws `bad_input` for rows that are no game, and `no_answer` if no word fits them.
Review review_game(const Lexicon& lexicon, const Settings& settings, std::span<const Row> rows,
                   std::optional<Word> target, const Progress& progress = {});

}  // namespace motus
