#pragma once

#include <functional>
#include <optional>

#include "common/arguments.hpp"
#include "motus/word.hpp"

/// The options that mean the same in every tool: a declaration, and the validated value.
namespace motus::tools {

enum class Format { text, json, csv };
enum class Game { motus, simple, pendu };

Option rules_option();
Option game_option();
Option length_option();
Option tries_option();
Option hard_option();
Option threads_option();
Option format_option();

Rules rules_of(const Arguments& arguments);
Game game_of(const Arguments& arguments);
Format format_of(const Arguments& arguments);
std::optional<int> length_of(const Arguments& arguments);
std::optional<int> tries_of(const Arguments& arguments);

inline constexpr int kDefaultTries = 6;
constexpr int default_length(Rules rules) { return rules == Rules::motus ? 6 : 5; }

/// Runs `work` with the threads that --threads asks for, and returns its exit code.
int with_threads(const Arguments& arguments, const std::function<int()>& work);

}  // namespace motus::tools
