#pragma once

#include <string>
#include <vector>

#include "motus/review.hpp"

namespace motus::tools {

/// Without colour or line breaks, for a caller that lays them out. Details start with spaces.
std::vector<std::string> review_paragraphs(const Review& review);

/// Whole lines for a terminal `width` columns wide, in colour where that is on.
std::string review_text(const Review& review, int width);

}  // namespace motus::tools
