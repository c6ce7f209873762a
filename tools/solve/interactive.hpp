#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "solver.hpp"

namespace motus::tools {

/// The game that interactive mode follows, on one board or on several. What is typed wrongly throws
/// `Error`, and changes nothing.
class TrackedGame {
 public:
  struct Shown {
    std::vector<Suggestion> suggestions;
    std::string refusal;
    bool solved = false;
  };

  virtual ~TrackedGame() = default;

  /// For the class, which all the boards share.
  virtual const GameSoFar& any_board() const = 0;
  virtual std::size_t rows() const = 0;

  /// A first letter, a mask or a row.
  virtual void add_class(std::string_view text, const Solver& solver) = 0;

  /// Prints the position and the advice.
  virtual Shown show(const Solver& solver) = 0;

  /// A row is added once it has a verdict for each open board.
  virtual std::string verdict_prompt(const Word& guess) const = 0;
  virtual void add_verdict(const Word& guess, std::string_view text, Rules rules) = 0;

  /// Forgets the verdicts of a row that is not whole yet.
  virtual void drop_verdicts() {}

  /// Takes back the last row.
  virtual void undo() = 0;
};

/// Suggests, asks for the row that was played, and repeats until a win or the end of input.
int converse(const Arguments& arguments, Solver solver, TrackedGame& game);
int converse(const Arguments& arguments, Solver solver, GameSoFar game);

}  // namespace motus::tools
