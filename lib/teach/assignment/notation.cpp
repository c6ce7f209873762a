#include "motus/teach/assignment/notation.hpp"

#include <algorithm>

#include "motus/characters.hpp"

namespace motus::teach {
namespace {

std::string string_literal(const std::string& text) {
  const char quote = text.find('\'') != text.npos && text.find('"') == text.npos ? '"' : '\'';
  std::string literal(1, quote);
  for (const char character : text) {
    const auto code = static_cast<unsigned char>(character);
    if (character == quote || character == '\\') literal += '\\';
    if (character == '\n') {
      literal += "\\n";
    } else if (code < 0x20) {
      literal += {'\\', 'x', static_cast<char>('0' + code / 16), "0123456789abcdef"[code % 16]};
    } else {
      literal += character;
    }
  }
  return literal + quote;
}

std::string item_literals(const Value& items) {
  Strings literals;
  for (const Value& item : items) literals.push_back(python_literal(item));
  return join(literals, ", ");
}

Value with_letter(Value tile, std::string_view letter) {
  if (tile.is_structured()) {
    for (Value& part : tile) part = with_letter(part, letter);
  }
  if (!tile.is_string()) return tile;
  std::string upper(letter);
  for (char& one : upper) one = one >= 'a' ? static_cast<char>(one - 'a' + 'A') : one;
  return filled(filled(filled(tile, "{A}", upper), "{a}", in_lower_case(letter)), "{letter}",
                letter);
}

Value tiles_in(const Notation& notation, std::string_view letters, std::string_view marks) {
  Value tiles = Value::array();
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Value& tile = marks[i] == '.'        ? notation.absent
                        : is_capital(marks[i]) ? notation.placed
                                               : notation.misplaced;
    tiles.push_back(with_letter(tile, letters.substr(i, 1)));
  }
  return tiles;
}

}  // namespace

std::string python_literal(const Value& value) {
  if (value.is_null()) return "None";
  if (value.is_boolean()) return value ? "True" : "False";
  if (value.is_string()) return string_literal(value);
  if (value.is_array()) return "[" + item_literals(value) + "]";
  return value.is_object() ? value.at("python").get<std::string>() : value.dump();
}

std::string python_text(const Value& value) {
  return value.is_string() ? value.get<std::string>() : python_literal(value);
}

Value python_tuple(const Value& items) {
  return {{"python", "(" + item_literals(items) + (items.size() == 1 ? ",)" : ")")}};
}

std::string filled(std::string text, std::string_view field, std::string_view value) {
  for (std::size_t at = text.find(field); at != text.npos;
       at = text.find(field, at + value.size())) {
    text.replace(at, field.size(), value);
  }
  return text;
}

Value Notation::value(std::string_view letters, std::string_view marks) const {
  if (form == "text") return line(letters, marks);
  const Value tiles = tiles_in(*this, letters, marks);
  return form == "tuple" ? python_tuple(tiles) : tiles;
}

std::string Notation::line(std::string_view letters, std::string_view marks) const {
  Strings texts;
  for (const Value& tile : tiles_in(*this, letters, marks)) texts.push_back(python_text(tile));
  return join(texts, form == "text" ? separator : " ");
}

std::string Notation::symbols() const {
  std::string all;
  for (const Value* tile : {&absent, &misplaced, &placed})
    all += python_text(with_letter(*tile, ""));
  return all;
}

bool Notation::is_spaced_out() const {
  const auto is_one_character = [](const Value* tile) {
    const std::u32string text = code_points(python_text(with_letter(*tile, "A")));
    return text.size() == 1 && text[0] != U' ' && (text[0] < U'0' || text[0] > U'9');
  };
  return separator == " " &&
         std::ranges::all_of(std::array{&placed, &misplaced, &absent}, is_one_character);
}

}  // namespace motus::teach
