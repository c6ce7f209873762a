#pragma once

#include <vector>

#include "motus/controls.hpp"
#include "motus/review.hpp"
#include "web/bridge/bridge.hpp"

/// The calls of motus.html, a list for each view.
namespace motus::web {

std::vector<Call> play_calls();
std::vector<Call> solve_calls();
std::vector<Call> analyse_calls();

/// They tell the page the share of the work that is done.
Controls reporting_controls();

/// The `Review` of review.ts.
Json review_json(const Review& review, Language language);

}  // namespace motus::web
