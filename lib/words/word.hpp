#pragma once

#include <optional>
#include <string_view>

#include "motus/word.hpp"

namespace motus {

/// The first step of `Word::parse`, which copies nothing: a word of A to Z and French accents.
std::optional<Word> plain_french_word(std::string_view text);

}  // namespace motus
