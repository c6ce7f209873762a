#pragma once

#include <string>
#include <vector>

#include "motus/review.hpp"

namespace motus::tools {

struct ReviewStyle {
  bool details = false;
  bool spoken = false;  ///< For a screen reader, which has no use for bars.
};

/// Without colour or line breaks, for a page that scrolls: the details follow the plain review.
/// What belongs to a row starts with a space.
std::vector<std::string> review_paragraphs(const Review& review);

/// Whole lines for a terminal `width` columns wide, in colour where that is on.
std::string review_text(const Review& review, int width, ReviewStyle style);

}  // namespace motus::tools
