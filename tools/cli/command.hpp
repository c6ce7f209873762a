#pragma once

#include <string_view>
#include <vector>

#include "motus/request.hpp"

namespace motus::tools {

class Arguments;

inline constexpr int kExitDone = 0;
inline constexpr int kExitNo = 1;  ///< The answer is no, or the output could not be written.
inline constexpr int kExitBadInput = 2;
inline constexpr int kExitInterrupted = 130;

using Option = OptionInfo;

/// A program, or one of its subcommands. The texts are keys of the catalogue.
struct Command {
  std::string_view name;
  std::string_view summary;   ///< One line.
  std::string_view examples;  ///< Two or three real commands, a line each.
  std::string_view usage;     ///< A line for each form; then, after a blank line, any prose.
  std::vector<Option> options;
  bool takes_operands = false;
  int (*run)(const Arguments&) = nullptr;  ///< Returns the exit code, or throws `Error`.
  std::vector<Command> subcommands;
};

/// The command's own options, then --lang, --color, --generate, --help and --version, sorted by
/// group.
std::vector<Option> all_options(const Command& command);

}  // namespace motus::tools
