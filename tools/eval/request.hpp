#pragma once

#include "cli/arguments.hpp"
#include "motus/evaluation.hpp"

namespace motus::tools {

/// From --length, --first-letter and --opener.
Scope scope_of(const Arguments& arguments, const Alphabet& alphabet);

/// The limits of the search, and the files that it reads and writes.
Controls controls_of(const Arguments& arguments);

/// Plays, compares, ranks or replays, as the options ask.
Evaluation run_request(const Arguments& arguments);

}  // namespace motus::tools
