#include "classroom/python_tokens.hpp"

#include <algorithm>
#include <string>

#include "motus/characters.hpp"

namespace motus::teach {
namespace {

bool is_in_name(char c) {
  const char lower = lower_case(c);
  return (lower >= 'a' && lower <= 'z') || is_digit(c) || c == '_' || (c & 0x80) != 0;
}

// `text` starts with a quote. An unclosed string ends with its line, or a triple one with its cell.
std::size_t string_length(std::string_view text) {
  const std::string triple(3, text.front());
  const std::string_view quote = text.substr(0, text.starts_with(triple) ? 3 : 1);
  for (std::size_t at = quote.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (quote.size() == 1 && (text[at] == '\n' || text[at] == '\r')) return at;
    if (text[at] == kCellStart) return at - (text[at - 1] == '\n' ? 1 : 0);
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

Token first_token(std::string_view text) {
  const std::size_t length = std::ranges::find_if_not(text, is_in_name) - text.begin();
  const std::string_view word = text.substr(0, length);
  const std::string_view rest = text.substr(length);
  const bool is_prefix = length <= 2 && word.find_first_not_of("rbfuRBFU") == word.npos;
  if (is_prefix && (rest.starts_with('"') || rest.starts_with('\''))) {
    return {Token::Kind::string, text.substr(0, length + string_length(rest))};
  }
  if (length == 0) return {Token::Kind::symbol, text.substr(0, 1)};
  return {is_digit(word.front()) ? Token::Kind::number : Token::Kind::name, word};
}

}  // namespace

std::string_view CodeLine::defined_function() const {
  const CodeLine& line = *this;
  if (indent > 0) return {};
  if (line[0] == "def" && line[2] == "(") return line[1];
  return line[1] == "=" && line[2] == "lambda" ? line[0] : std::string_view();
}

std::vector<CodeLine> code_lines(std::string_view source) {
  std::vector<CodeLine> lines(1);
  while (!source.empty()) {
    const char first = source.front();
    std::size_t length = 1;
    if (first == '\n' || first == '\r') {
      if (!lines.back().tokens.empty()) lines.emplace_back();
      lines.back().indent = 0;
    } else if (first == '#') {
      length = std::min(source.find_first_of("\r\n"), source.size());
    } else if (first == kCellStart) {
      if (lines.back().tokens.empty()) lines.back().indent = 0;
    } else if (first == ' ' || first == '\t' || first == '\\') {
      if (lines.back().tokens.empty()) ++lines.back().indent;
    } else {
      lines.back().tokens.push_back(first_token(source));
      length = lines.back().tokens.back().text.size();
    }
    source.remove_prefix(length);
  }
  if (lines.back().tokens.empty()) lines.pop_back();
  return lines;
}

}  // namespace motus::teach
