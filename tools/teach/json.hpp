#pragma once

#include <nlohmann/json.hpp>

#include "cli/output.hpp"

namespace motus::tools {

/// Slow to compile: include it only in the file that writes a tool's JSON.
using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, as in an odd file name, become U+FFFD.
inline void print_json(const Json& json) {
  print_line(json.dump(2, ' ', false, Json::error_handler_t::replace));
}

}  // namespace motus::tools
