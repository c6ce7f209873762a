#pragma once

#include <vector>

#include "motus/controls.hpp"
#include "motus/request.hpp"
#include "motus/review.hpp"
#include "web/bridge/bridge.hpp"

/// The calls of motus.html, a list for each view, and what they share.
namespace motus::web {

std::vector<Call> play_calls();
std::vector<Call> solve_calls();
std::vector<Call> analyse_calls();

/// From the call's "options" and "operands", as request.ts has them.
Request request_of(Task task, const Json& call);

/// The same for the Analyse view, with the lists that the call names.
Request analysis_request(const Json& call);

/// What the reader made of one file, or why it could not read it.
Json read_list_call(const Json& request);

/// They tell the page the share of the work that is done.
Controls reporting_controls();

/// The `Review` of review.ts.
Json review_json(const Review& review, Language language);

}  // namespace motus::web
