#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

/// What the commands add to the library's options, and how they choose among those.
namespace motus::tools {

enum class Format { text, json, csv };
enum class Game { motus, simple, pendu };

Option format_option();

/// --for, in a tool that only draws words and weighs none.
Option for_wordle_option();

/// A library's option with another help, and without its ties to the solver's options.
Option reworded(std::string_view name, std::string_view help);

/// `options`, then the library's options of these names; those that say how a list is read; those
/// that also name the lists; or the hard modes.
std::vector<Option> with_options(std::vector<Option> options,
                                 std::initializer_list<std::string_view> names);
std::vector<Option> with_reading(std::vector<Option> options);
std::vector<Option> with_lists(std::vector<Option> options);
std::vector<Option> with_hard_modes(std::vector<Option> options);

/// All that a task takes, then `own`, --format and --simd.
std::vector<Option> solver_options(Task task, const std::vector<Option>& own = {});
void apply_simd(const Arguments& arguments);

Rules rules_of(const Arguments& arguments);
Game game_of(const Arguments& arguments);
Format format_of(const Arguments& arguments);

}  // namespace motus::tools
