#pragma once

#include "common/json.hpp"
#include "eval/evaluation.hpp"

namespace motus::tools {

Json json_of(ClassKey key);
Json histogram_json(const Statistics& statistics);

/// What --format json prints, and what the page of --html is drawn from.
Json json_of(const Evaluation& evaluation);

}  // namespace motus::tools
