#pragma once

#include <cstdint>
#include <string>

#include "motus/messages.hpp"
#include "motus/teach/assignment/assignment.hpp"

/// The cases of an assignment, in each form that `motus-teach tests` writes.
namespace motus::teach {

struct HandOut {
  const Assignment& assignment;
  std::uint64_t seed;
  Language in;
};

std::string as_doctest(const HandOut& tests);
std::string as_python(const HandOut& tests);
std::string as_csv(const HandOut& tests);
std::string as_json(const HandOut& tests);

}  // namespace motus::teach
