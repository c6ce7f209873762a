#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/text.hpp"

namespace motus {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// From A to Z: a letter of a `Word`.
constexpr bool is_capital(char32_t character) noexcept {
  return character >= 'A' && character <= 'Z';
}

constexpr char lower_case(char letter) noexcept {
  return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Removes the first character of `text`, which is not empty, and returns it. A byte that is not
/// UTF-8 gives U+FFFD.
char32_t pop_character(std::string_view& text) noexcept;

void append_utf8(std::string& text, char32_t character);

bool is_utf8(std::string_view bytes) noexcept;
/// If `bytes` are UTF-8, or start with the mark of UTF-8 or UTF-16, makes them plain UTF-8 and
/// returns true.
bool decode_unicode(std::string& bytes);

bool is_space(char32_t character) noexcept;
bool is_upper_case(char32_t character) noexcept;

std::string without_spaces(std::string_view text);

std::u32string code_points(std::string_view text);

/// Each character, as UTF-8.
std::vector<std::string> characters_in(std::string_view text);

/// Undoes what a phone makes of three dots.
std::string with_plain_dots(std::string text);

}  // namespace motus
