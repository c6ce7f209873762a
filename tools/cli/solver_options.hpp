#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "motus/hangman.hpp"
#include "motus/options.hpp"

/// The options that motus-solve and motus-eval share.
namespace motus::tools {

/// `options`, then those of the rules, the strategy, the lists, the threads and the format.
std::vector<Option> with_solver_options(std::vector<Option> options);

/// Also applies --simd. The strategies of a comparison stand in for --strategy.
Options options_of(const Arguments& arguments, std::vector<Strategy> compared = {});
HangmanOptions hangman_options_of(const Arguments& arguments);

std::optional<int> boards_of(const Arguments& arguments);

/// From --threads, --time-limit, --memory and --checkpoint.
Controls limits_of(const Arguments& arguments);

/// Whether --game asks for hangman. Throws for `simple`, and under hangman for the options of the
/// other game: those that both tools share, and `motus_only`.
bool wants_hangman(const Arguments& arguments, std::vector<std::string_view> motus_only);

/// The lists less the refused and past words, with a note if --prior can make no use of them.
Lexicon load_lexicon(const Arguments& arguments, Prior prior);

}  // namespace motus::tools
