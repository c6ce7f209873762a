#pragma once

#include <string>

#include "analysis/review.hpp"

namespace motus::tools {

/// "A is known to be in the word".
std::string describe(const IgnoredClue& clue);

/// Whole lines for a terminal `width` columns wide, in colour where that is on.
std::string review_text(const Review& review, int width);

}  // namespace motus::tools
