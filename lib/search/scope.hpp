#pragma once

#include <cstdint>
#include <vector>

#include "motus/evaluation.hpp"

namespace motus {

/// The classes of a scope. Throws `Error` if there are none, or if its opening does not fit it.
std::vector<ClassKey> classes_in(const Lexicon& lexicon, Rules rules, const Scope& scope);

std::int64_t count_targets(const Lexicon& lexicon, const std::vector<ClassKey>& classes);

}  // namespace motus
