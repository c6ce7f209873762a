#pragma once

#include "cli/shared_options.hpp"
#include "solver.hpp"

namespace motus::tools {

/// As text or CSV.
void print_groups(const Solver& solver, const Advice& advice, Format format);

}  // namespace motus::tools
