#include "base/text.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <locale>
#include <memory>
#include <sstream>
#include <utility>

#include "motus/error.hpp"

namespace motus {
namespace {

// The length of the character that starts `text`, or a negative number if it is not UTF-8.
std::ptrdiff_t read_character(std::string_view text, char32_t& character) noexcept {
  utf8proc_int32_t value = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &value);
  character = static_cast<char32_t>(value);
  return length;
}

// The size of the run of ASCII that starts `bytes`, less up to seven bytes.
std::size_t ascii_blocks(std::string_view bytes) noexcept {
  std::size_t size = 0;
  for (std::uint64_t block = 0; size + sizeof block <= bytes.size(); size += sizeof block) {
    std::memcpy(&block, bytes.data() + size, sizeof block);
    if ((block & 0x8080808080808080) != 0) break;
  }
  return size;
}

// As UTF-8. Where `bytes` make no character, `unit` of them become U+FFFD.
std::string converted(std::string bytes, const std::string& encoding, std::size_t unit = 1) {
  // glibc takes a name that is all signs for the locale's encoding.
  const bool is_name = std::isalnum(static_cast<unsigned char>(encoding.front())) != 0;
  iconv_t converter = iconv_open("UTF-8", is_name ? encoding.c_str() : "none");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Error("text.encoding", encoding);
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
  std::string text;
  std::vector<char> block(1 << 16);
  // iconv holds back a letter that an accent may follow, until it is called without input.
  char* from = bytes.data();
  for (std::size_t left = bytes.size(), had = 1; had > 0;) {
    had = left;
    char* to = block.data();
    std::size_t room = block.size();
    const std::size_t result = iconv(converter, left > 0 ? &from : nullptr, &left, &to, &room);
    const bool is_damaged = result == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(block.data(), to);
    if (!is_damaged) continue;
    append_utf8(text, kReplacementCharacter);
    from += std::min(unit, left);
    left -= std::min(unit, left);
  }
  // glibc lets through what is above U+10FFFF.
  return is_utf8(text) ? text : join(characters_in(text), "");
}

bool can_disturb_a_terminal(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

}  // namespace

char32_t pop_character(std::string_view& text) noexcept {
  char32_t character = static_cast<unsigned char>(text.front());
  const std::ptrdiff_t length = character < 0x80 ? 1 : read_character(text, character);
  text.remove_prefix(std::max<std::ptrdiff_t>(length, 1));
  return length < 0 ? kReplacementCharacter : character;
}

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

bool is_utf8(std::string_view bytes) noexcept {
  for (std::size_t at = 0; (at += ascii_blocks(bytes.substr(at))) < bytes.size();) {
    char32_t character = static_cast<unsigned char>(bytes[at]);
    const auto length = character < 0x80 ? 1 : read_character(bytes.substr(at), character);
    if (length < 0) return false;
    at += length;
  }
  return true;
}

bool decode_unicode(std::string& bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = converted(std::move(bytes), "UTF-16", 2);
  } else if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
    if (!is_utf8(bytes)) bytes = converted(std::move(bytes), "UTF-8");
  } else {
    return is_utf8(bytes);
  }
  return true;
}

std::string decode_text(std::string bytes, const std::string& encoding) {
  if (!encoding.empty()) {
    converted({}, encoding);  // A bad name is refused even where it is not needed.
    // Without its mark, UTF-16 would pass for UTF-8.
    if (bytes.find('\0') != bytes.npos && is_utf8(bytes))
      return converted(std::move(bytes), encoding);
  }
  if (decode_unicode(bytes)) return bytes;
  return converted(std::move(bytes), encoding.empty() ? "WINDOWS-1252" : encoding);
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\n' && text[at] != '\r') continue;
    lines.push_back(text.substr(start, at - start));
    if (text.substr(at).starts_with("\r\n")) ++at;
    start = at + 1;
  }
  if (start < text.size()) lines.push_back(text.substr(start));
  return lines;
}

bool is_space(char32_t character) noexcept {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  return character == 0x200B || character == 0xFEFF ||
         utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_ZS;
}

bool is_upper_case(char32_t character) noexcept {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_LU;
}

std::string_view trim(std::string_view text) noexcept {
  const auto is_visible = [](char c) { return c > ' ' && c < '\x7F'; };
  if (!text.empty() && is_visible(text.front()) && is_visible(text.back())) return text;
  const char* first = nullptr;
  const char* last = nullptr;
  while (!text.empty()) {
    const char* const at = text.data();
    if (is_space(pop_character(text))) continue;
    if (first == nullptr) first = at;
    last = text.data();
  }
  return first == nullptr ? text : std::string_view(first, last);
}

std::vector<std::string_view> split_on_spaces(std::string_view text) {
  std::vector<std::string_view> pieces;
  const char* start = text.data();
  while (!text.empty()) {
    const char* const at = text.data();
    if (!is_space(pop_character(text))) continue;
    if (at != start) pieces.emplace_back(start, at);
    start = text.data();
  }
  if (start != text.data()) pieces.emplace_back(start, text.data());
  return pieces;
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    pieces.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    char32_t character = 0;
    const std::ptrdiff_t length = read_character(text, character);
    if (length < 0) character = static_cast<unsigned char>(text.front());
    if (length < 0 || can_disturb_a_terminal(character)) {
      std::array<char, 16> escape{};
      std::snprintf(escape.data(), escape.size(), character < 0x100 ? "\\x%02X" : "\\u%04X",
                    static_cast<unsigned>(character));
      safe += escape.data();
    } else {
      safe += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::ptrdiff_t>(length, 1));
  }
  return safe;
}

std::string shorten(std::string_view text, std::size_t max_characters) {
  std::string_view rest = text;
  for (std::size_t count = 0; count < max_characters && !rest.empty(); ++count) pop_character(rest);
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

int display_width(std::string_view text) noexcept {
  int width = 0;
  while (!text.empty()) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(pop_character(text)));
  }
  return width;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_case);
  return lower;
}

template <>
std::optional<double> read_number<double>(std::string_view text) {
  double number = 0;
#ifdef __cpp_lib_to_chars
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [end, error] = std::from_chars(first, last, number);
  const bool is_whole_text = error == std::errc() && end == last;
#else  // Before version 20, libc++ has no from_chars for a double.
  std::istringstream in{std::string(text)};
  in.imbue(std::locale::classic());
  const bool is_whole_text = !text.starts_with('+') && text.find_first_of("xX") == text.npos &&
                             in >> std::noskipws >> number && in.eof();
#endif
  return is_whole_text ? std::optional(number) : std::nullopt;
}

std::string without_spaces(std::string_view text) {
  std::string result;
  for (const std::string_view piece : split_on_spaces(text)) result += piece;
  return result;
}

std::u32string code_points(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += pop_character(text);
  return characters;
}

std::vector<std::string> characters_in(std::string_view text) {
  std::vector<std::string> characters;
  while (!text.empty()) append_utf8(characters.emplace_back(), pop_character(text));
  return characters;
}

std::string with_plain_dots(std::string text) {
  constexpr std::string_view kEllipsis = "…";
  for (std::size_t at = 0; (at = text.find(kEllipsis, at)) != text.npos;) {
    text.replace(at, kEllipsis.size(), "...");
  }
  return text;
}

}  // namespace motus
