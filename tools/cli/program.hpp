#pragma once

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "motus/messages.hpp"

namespace motus::tools {

/// The commands' `OptionWording`.
std::optional<std::string> as_flag(Language in, std::string_view name, std::string_view value);

/// The whole of a `main`: picks the language, parses, answers --help and --version, runs the
/// command, and turns an error into one line and an exit code.
int run_program(const Command& program, int argc, const char* const* argv) noexcept;

}  // namespace motus::tools
