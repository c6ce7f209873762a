#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>

#include "cli/output.hpp"

namespace motus::tools {

/// Slow to compile: include it only in the file that writes a tool's JSON.
using Json = nlohmann::ordered_json;

/// A whole number is written as one.
inline Json points_json(std::optional<double> points) {
  if (!points) return {};
  const double rounded = std::round(*points * 100) / 100;
  return rounded == std::floor(rounded) ? Json(std::lround(rounded)) : Json(rounded);
}

/// Bytes that are not UTF-8, as in an odd file name, become U+FFFD.
inline void print_json(const Json& json) {
  print_line(json.dump(2, ' ', false, Json::error_handler_t::replace));
}

}  // namespace motus::tools
