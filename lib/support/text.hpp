#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace motus {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character of `text`, which is not empty, and returns it. A byte that is not
/// UTF-8 gives U+FFFD.
char32_t pop_character(std::string_view& text) noexcept;

void append_utf8(std::string& text, char32_t character);

bool is_utf8(std::string_view bytes) noexcept;

/// UTF-8 from a file's bytes: UTF-8 with or without a BOM, UTF-16 with one, or else Windows-1252.
std::string decode_text(std::string bytes);

/// The lines, without their LF, CRLF or CR. A final line ending adds no empty line.
std::vector<std::string_view> split_lines(std::string_view text);

/// Without the spaces around it, non-breaking and zero-width ones included.
std::string_view trim(std::string_view text) noexcept;

/// The runs of characters between such spaces.
std::vector<std::string_view> split_on_spaces(std::string_view text);

bool is_space(char32_t character) noexcept;
bool is_upper_case(char32_t character) noexcept;

/// Safe for a terminal: control characters, direction overrides and bytes that are not UTF-8
/// become visible escapes, such as `\x1B`.
std::string printable(std::string_view text);

/// The first `max_characters`, then an ellipsis if there were more.
std::string shorten(std::string_view text, std::size_t max_characters = 40);

/// How many columns of a terminal `text` takes.
int display_width(std::string_view text) noexcept;

std::string join(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace motus
