#pragma once

#include "cli/shared_options.hpp"
#include "motus/opener_grid.hpp"
#include "motus/random_play.hpp"

/// The answers to a player's questions, which have no tree.
namespace motus::tools {

int report_grid(const OpenerGrid& grid, Format format);
int report_random(const RandomEvaluation& evaluation, Format format);

}  // namespace motus::tools
