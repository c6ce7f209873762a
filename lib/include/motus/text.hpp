#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What a front end needs to read and show a user's text. All text is UTF-8.
namespace motus {

/// UTF-8 from a file's bytes: UTF-8 with or without a BOM, UTF-16 with one, or else `encoding`,
/// which is a name of iconv's, and Windows-1252 if empty. What makes no character becomes U+FFFD.
/// Throws `Error` for an unknown name.
std::string decode_text(std::string bytes, const std::string& encoding = {});

/// The lines, without their LF, CRLF or CR. A final line ending adds no empty line.
std::vector<std::string_view> split_lines(std::string_view text);

/// Without the spaces around it, non-breaking and zero-width ones included.
std::string_view trim(std::string_view text) noexcept;

/// The runs of characters between such spaces.
std::vector<std::string_view> split_on_spaces(std::string_view text);

/// What stands between any of these ASCII `separators`, trimmed. Empty pieces are kept.
std::vector<std::string_view> split_at(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// A to Z become a to z. Everything else is kept.
std::string in_lower_case(std::string_view text);

/// Safe for a terminal: control characters, direction overrides and bytes that are not UTF-8
/// become visible escapes, such as `\x1B`.
std::string printable(std::string_view text);

/// The first `max_characters`, then an ellipsis if there were more.
std::string shorten(std::string_view text, std::size_t max_characters = 40);

/// How many columns of a terminal `text` takes.
int display_width(std::string_view text) noexcept;

/// Nothing unless the whole of `text` is a number that fits the type.
template <class Number>
std::optional<Number> read_number(std::string_view text) {
  Number number{};
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [end, error] = std::from_chars(first, last, number);
  return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

template <>
std::optional<double> read_number<double>(std::string_view text);

}  // namespace motus
