#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "motus/error.hpp"

/// Starts the body of a target, which is given `std::string_view input`.
#define MOTUS_FUZZ(name) void name(std::string_view input)

namespace motus::fuzz {

/// Stops the fuzzer, which saves the input, unless the property holds.
inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "property broken: %s\n", property);
  std::abort();
}

/// What `parse` returns, or nothing if it refuses with an `Error`. Any other exception is a fault.
template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace motus::fuzz
