#pragma once

#include <string_view>

#include "motus/teach/assignment/assignment.hpp"

namespace motus::teach {

/// The functions and methods that the pupils' starter file has just as the key does, but for
/// comments and docstrings.
Strings provided_functions(std::string_view key, std::string_view skeleton);

/// Takes their points off an assignment that has a key. Throws `Error` if none are left.
void give_provided_functions(std::string_view skeleton, Assignment& assignment);

}  // namespace motus::teach
