#pragma once

#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/review.hpp"

/// A review as a player reads it, in a command or in a page: plain sentences first, and apart from
/// them the figures, which a front end shows on request.
namespace motus {

/// A figure to draw as a bar.
struct Gauge {
  std::string name;
  std::string value;
  double share = 0;  ///< Of the bar, from 0 to 1.
};

struct RowWording {
  std::string sentence;       ///< How good the move was, what it left, what was better and why.
  std::string words_left;     ///< Names them if they are few. Otherwise empty.
  std::vector<Gauge> gauges;  ///< Skill, luck and the words left.
  std::vector<std::string> details;
};

struct ReviewWording {
  std::string result;
  std::string marks;
  std::vector<RowWording> rows;
  std::vector<std::string> legend;   ///< What it takes to read the plain part.
  std::vector<std::string> details;  ///< What each figure means, then what is proven.
};

ReviewWording wording_of(const Review& review, Language language);

}  // namespace motus
