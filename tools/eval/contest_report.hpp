#pragma once

#include "eval/evaluation.hpp"

namespace motus::tools {

/// For an evaluation that has a contest.
void print_contest(const Evaluation& evaluation);

void print_contest_csv(const Contest& contest);

}  // namespace motus::tools
