#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"

/// How a page reaches the library: by named calls that take JSON and give JSON. shared/core.ts is
/// the other end.
namespace motus::web {

using Json = nlohmann::json;

/// An `Error` that it throws reaches the page as a `CoreError`, in the page's language.
struct Call {
  std::string_view name;
  Json (*run)(const Json& request);
};

/// Each page's module defines this.
std::vector<Call> calls();

/// Every request carries it.
Language language_of(const Json& request);

/// Goes to the `onProgress` of the call in hand.
void report_progress(const Json& progress);

}  // namespace motus::web
