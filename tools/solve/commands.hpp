#pragma once

#include "cli/arguments.hpp"

/// What motus-solve does besides suggesting a word for one board. Each returns the exit code.
namespace motus::tools {

/// --boards: suggests for several secrets at once, or converses with --interactive.
int run_boards(const Arguments& arguments, const Request& request);

/// --game pendu: suggests letters.
int run_hangman(const Arguments& arguments);

/// --review: judges each row of a game.
int run_review(const Arguments& arguments);

}  // namespace motus::tools
