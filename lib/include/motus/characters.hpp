#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/text.hpp"

/// UTF-8 text, a character at a time.
namespace motus {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// From A to Z: a letter of a `Word`.
constexpr bool is_capital(char32_t character) noexcept {
  return character >= 'A' && character <= 'Z';
}

constexpr bool is_digit(char character) noexcept { return character >= '0' && character <= '9'; }

constexpr char lower_case(char letter) noexcept {
  return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Removes the first character of `text`, which is not empty, and returns it. A byte that is not
/// UTF-8 gives U+FFFD.
char32_t pop_character(std::string_view& text) noexcept;

void append_utf8(std::string& text, char32_t character);

bool is_utf8(std::string_view bytes) noexcept;

std::u32string code_points(std::string_view text);

/// Each character, as UTF-8.
std::vector<std::string> characters_in(std::string_view text);

/// `B.a...` as `B . a . . .`
inline std::string spaced_out(std::string_view text) { return join(characters_in(text), " "); }

}  // namespace motus
