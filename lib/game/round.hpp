#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "motus/rounds.hpp"

namespace motus {

/// Checks the length, then the first letter, of a typed guess.
std::optional<Refusal> check_shape(std::string_view typed, ClassKey key, const Alphabet& alphabet);

/// `describe`, with the first letter in the case that the secret has.
std::string describe(const Refusal& refusal, const SimpleRound& round, Language language);

}  // namespace motus
