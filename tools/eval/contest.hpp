#pragma once

#include "eval/evaluation.hpp"

namespace motus::tools {

bool wants_contest(const Arguments& arguments);

/// Runs --compare or --rank-openers.
Evaluation hold_contest(const Arguments& arguments);

}  // namespace motus::tools
