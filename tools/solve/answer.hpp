#pragma once

#include <string>

#include "common/arguments.hpp"
#include "game_so_far.hpp"
#include "solve/advisor.hpp"

namespace motus::tools {

/// The validated options and the lists.
struct Solver {
  explicit Solver(const Arguments& given);

  const Arguments& arguments;
  Settings settings;
  std::size_t top;
  std::size_t words_shown;
  Lexicon lexicon;
};

bool reads_list_from_input(const Arguments& arguments);

struct Answer {
  Counsel counsel;
  bool solved = false;       ///< The last row is a win.
  bool interrupted = false;  ///< Ctrl-C cut an `optimal` search short.
  std::string refusal;       ///< Why there is no suggestion, in the user's language.

  int exit_code() const;
};

Answer answer(const Solver& solver, const GameSoFar& game);

/// As many as --words allows. Under a prior the likeliest come first.
void print_candidates(const Solver& solver, const std::vector<Word>& candidates);

void print_text(const Solver& solver, const GameSoFar& game, const Answer& answer);
void print_csv(const Answer& answer);
void print_json(const Answer& answer);

}  // namespace motus::tools
