#pragma once

#include <vector>

#include "common/arguments.hpp"
#include "common/messages.hpp"
#include "teach/assignment.hpp"

namespace motus::tools {

/// The language of what goes to pupils: French on every machine, unless --lang is given.
Language pupils_language(const Arguments& arguments);

/// `options`, then --game, --dict and --column.
std::vector<Option> with_assignment_options(std::vector<Option> options);

/// The assignment that --game names.
teach::Assignment assignment_of(const Arguments& arguments, const teach::CaseOptions& options);

}  // namespace motus::tools
