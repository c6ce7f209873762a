#include <nlohmann/json.hpp>
#include <utility>

#include "motus/files.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/named_lists.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// The JSON library tells no line, so it reads through a place that we can see.
struct SharedPlace {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  char operator*() const { return **at; }
  void operator++() const { ++*at; }
  bool operator!=(const SharedPlace& other) const { return *at != *other.at; }
  const char** at;
};

// What the library calls as it parses.
struct JsonEvents {
  bool null() { return add(""); }
  bool boolean(bool value) { return add(value ? kTick : kCross); }
  bool number_integer(std::int64_t value) { return number_float(0, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return number_float(0, std::to_string(value)); }
  bool number_float(double, const std::string& text) { return add(text) && look_ahead(); }
  bool string(const std::string& text) {
    add(text);
    lists.add_simple_strings(lines,
                             '"');  // The library has read no further, and goes on from `at`.
    at = lines.rest.data();
    return look_ahead();
  }
  bool key(const std::string& text) { return name = text, look_ahead(); }
  bool start_object(std::size_t) { return open(false); }
  bool start_array(std::size_t) { return open(true); }
  bool end_object() { return lists.close(), true; }
  bool end_array() { return end_object(); }
  static bool binary(const nlohmann::json::binary_t&) { return false; }
  static bool parse_error(std::size_t, const std::string&, const std::exception&) { return false; }

  std::size_t line() { return lines.advance(at - lines.rest.data()), lines.number; }
  bool add(std::string_view text) { return lists.add(name, text, line()), name.clear(), true; }
  bool open(bool is_array) {
    const After after = name.empty() ? After::comma : After::key;
    lists.open(std::exchange(is_first, false) ? After::variable : after, name, is_array, line());
    return name.clear(), true;
  }
  // The library keeps all that it read since the last string or number, and copies it in an error.
  bool look_ahead() {
    return end = at +
                 std::min<std::size_t>(lines.rest.data() + lines.rest.size() - at, 4 * kMebibyte),
           true;
  }

  Lines lines;
  NamedLists lists;
  std::string name;
  bool is_first = true;
  const char* at = lines.rest.data();
  const char* end = at;
};

}  // namespace

bool read_json(Lines lines, Collector& collector) {
  if (!lines.starts_with_any("[{")) return false;
  JsonEvents events{lines, NamedLists(collector)};
  Lines below{lines.rest.substr(0, 1 << 16)};
  const std::string_view first = pop_content(below);
  const bool is_json_lines =
      (first.ends_with(']') || first.ends_with('}')) && below.starts_with_any("[{");
  if (is_json_lines) events.open(true);
  do {
    events.look_ahead();
    if (!nlohmann::json::sax_parse(SharedPlace{&events.at}, SharedPlace{&events.end}, &events,
                                   nlohmann::json::input_format_t::json, false))
      return false;
    lines.rest.remove_prefix(events.at - lines.rest.data());
  } while (is_json_lines && lines.starts_with_any("[{"));
  if (!trim(lines.rest).empty()) return false;
  if (is_json_lines) events.end_array();
  events.lists.read_chosen(false);
  return true;
}

}  // namespace motus::reader
