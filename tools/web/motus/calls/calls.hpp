#pragma once

#include <vector>

#include "web/bridge/bridge.hpp"

/// The calls of motus.html, a list for each view.
namespace motus::web {

std::vector<Call> solve_calls();

}  // namespace motus::web
