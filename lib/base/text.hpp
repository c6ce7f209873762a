#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/characters.hpp"

namespace motus {

/// If `bytes` are UTF-8, or start with the mark of UTF-8 or UTF-16, makes them plain UTF-8 and
/// returns true.
bool decode_unicode(std::string& bytes);

bool is_space(char32_t character) noexcept;
bool is_upper_case(char32_t character) noexcept;

std::string without_spaces(std::string_view text);

/// Undoes what a phone makes of three dots.
std::string with_plain_dots(std::string text);

}  // namespace motus
