#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/arguments.hpp"
#include "motus/options.hpp"
#include "motus/real_games.hpp"

/// The options that mean the same in every tool: a declaration, and the validated value.
namespace motus::tools {

enum class Format { text, json, csv };
enum class Game { motus, simple, pendu };

Option rules_option();
Option for_option();
Option for_wordle_option();  ///< For a tool that only draws words, and weighs none.
Option game_option();
Option length_option();
Option tries_option();
Option threads_option();
Option format_option();
Option force_option();

/// `before`, a switch for each hard mode, then `after`.
std::vector<Option> around_hard_options(std::vector<Option> before,
                                        const std::vector<Option>& after);

std::optional<RealGame> real_game_of(const Arguments& arguments);

/// From --rules or --for, which must agree.
std::optional<Rules> given_rules_of(const Arguments& arguments);
Rules rules_of(const Arguments& arguments);

Game game_of(const Arguments& arguments);
Format format_of(const Arguments& arguments);
std::optional<int> length_of(const Arguments& arguments);
std::optional<int> tries_of(const Arguments& arguments);

/// The shortest and the longest of a --length that is N, A-B or `all`.
std::pair<int, int> parse_lengths(std::string_view text);

/// Throws if a hard mode is asked for with a game other than `motus`.
HardMode hard_mode_of(const Arguments& arguments);

/// 0 for all cores.
int threads_of(const Arguments& arguments);

}  // namespace motus::tools
