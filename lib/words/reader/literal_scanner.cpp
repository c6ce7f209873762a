#include "words/reader/literal_scanner.hpp"

#include <algorithm>
#include <charconv>

#include "motus/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/numbers.hpp"

namespace motus::reader {
namespace {

bool is_opening_bracket(char c) { return c == '[' || c == '{' || c == '('; }
bool is_closing_bracket(char c) { return c == ']' || c == '}' || c == ')'; }
bool is_quote(char c) { return c == '"' || c == '\''; }

bool ends_bare_token(char c) {
  return c == ',' || c == ':' || c == '#' || c == '"' || is_line_end(c) || is_opening_bracket(c) ||
         is_closing_bracket(c);
}

// The apostrophe of 'aujourd'hui' closes nothing, though Python would have it so.
bool starts_with_letter(std::string_view text) {
  if (text.empty()) return false;
  const char32_t c = pop_character(text);
  return c < 0x80 ? is_ascii_letter(static_cast<char>(c)) : c >= U'À' && c <= U'œ';
}

}  // namespace

void LiteralScanner::refuse() const { throw Error("list.broken", *file_, lines_.number); }

void LiteralScanner::skip_to_token() {
  while (!lines_.done()) {
    if (is_quote(lines_.rest.front())) return;
    std::string_view after = lines_.rest;
    const char32_t c = pop_character(after);
    if (c == ',' || is_space(c)) {
      lines_.advance(lines_.rest.size() - after.size());
    } else if (starts_comment(lines_.rest)) {
      lines_.pop();
    } else if (lines_.rest.starts_with("/*")) {
      lines_.advance(std::min(lines_.rest.find("*/"), lines_.rest.size()) + 2);
    } else {
      return;
    }
  }
}

void LiteralScanner::read_escape(std::string& text) {
  std::string_view& rest = lines_.rest;
  if (rest.size() < 2) refuse();
  const char kind = rest[1];
  lines_.advance(2);
  if (kind != 'u' && kind != 'x') {
    text += kind == 'n' || kind == 'r' || kind == 't' ? ' ' : kind;
    return;
  }
  const std::string_view digits = rest.substr(0, kind == 'u' ? 4 : 2);
  unsigned code = kReplacementCharacter;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
  rest.remove_prefix(end - digits.data());
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;  // Never a letter of a word.
  append_utf8(text, is_surrogate ? kReplacementCharacter : code);
}

void LiteralScanner::read_string(std::string& text) {
  std::string_view& rest = lines_.rest;
  const bool is_triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
  const std::string_view mark = rest.substr(0, is_triple ? 3 : 1);
  rest.remove_prefix(mark.size());
  while (!rest.starts_with(mark) || (mark == "'" && starts_with_letter(rest.substr(1)))) {
    if (rest.empty() || (!is_triple && is_line_end(rest.front()))) refuse();
    if (rest.front() == '\\') {
      read_escape(text);
    } else {
      const auto is_special = [&](char c) {
        return c == mark.front() || c == '\\' || is_line_end(c);
      };
      const std::string_view plain(rest.begin(),
                                   std::find_if(rest.begin() + 1, rest.end(), is_special));
      text += plain;
      lines_.advance(plain.size());
    }
  }
  rest.remove_prefix(mark.size());
}

void LiteralScanner::read_bare(Item& item) {
  std::string_view& rest = lines_.rest;
  const std::string_view token(rest.begin(),
                               std::find_if(rest.begin() + 1, rest.end(), ends_bare_token));
  rest.remove_prefix(token.size());
  item.text = trim(token);
  if (is_number(item.text)) {
    item.kind = Item::Kind::number;
  } else if (opening_quotes(item.text)) {
    item.kind = Item::Kind::string;  // A word processor curled its quotes.
  } else {
    static constexpr std::array<std::string_view, 9> kKeywords{
        "null", "None", "true", "True", "false", "False", "NaN", "Infinity", "..."};
    const bool is_keyword = std::ranges::count(kKeywords, item.text) > 0;
    item.kind = is_keyword ? Item::Kind::nothing : Item::Kind::name;
    if (is_keyword) item.text.clear();
  }
}

void LiteralScanner::read_value(Item& item) {
  std::string_view& rest = lines_.rest;
  if (rest.empty() || is_closing_bracket(rest.front())) refuse();
  item.text.clear();
  item.line = lines_.number;
  if (rest.size() > 1 && rest.front() == 'u' && is_quote(rest[1])) rest.remove_prefix(1);
  if (is_opening_bracket(rest.front())) {
    if (++depth_ > limits::kJsonDepth) throw Error("list.too_deep", *file_, limits::kJsonDepth);
    rest.remove_prefix(1);
    item.kind = Item::Kind::container;
  } else if (is_quote(rest.front())) {
    read_string(item.text);
    item.kind = Item::Kind::string;
  } else {
    read_bare(item);
  }
}

bool LiteralScanner::next(Item& item) {
  skip_to_token();
  if (lines_.done() && depth_ == 0) return false;
  if (!lines_.done() && is_closing_bracket(lines_.rest.front())) {
    if (depth_-- == 0) refuse();
    lines_.rest.remove_prefix(1);
    return false;
  }
  item.key.reset();
  read_value(item);
  if (item.is_container() || depth_ == 0) return true;
  skip_to_token();
  if (lines_.rest.starts_with(':')) {
    item.key = item.text;
    lines_.rest.remove_prefix(1);
    skip_to_token();
    read_value(item);
  }
  return true;
}

void LiteralScanner::leave() {
  Item item;
  for (const int inside = depth_; depth_ >= inside && depth_ > 0;) next(item);
}

}  // namespace motus::reader
