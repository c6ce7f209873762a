#include <nlohmann/json.hpp>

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

// What the library calls as it parses. Each returns whether to go on.
struct JsonEvents {
  bool null() { return add(""); }
  bool boolean(bool value) { return add(value ? kTick : kCross); }
  bool number_integer(std::int64_t value) { return number_float(0, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return number_float(0, std::to_string(value)); }
  bool number_float(double, const std::string& text) { return add(text) && look_ahead(); }
  bool string(const std::string& text) {
    add(text);
    lists.add_simple_strings(lines, '"');
    at = lines.rest.data();  // The library has read no further, and goes on from here.
    return look_ahead();
  }
  bool key(const std::string& text) { return lists.name_next(After::key, text), look_ahead(); }
  bool start_object(std::size_t) { return lists.open(false, line()), true; }
  bool start_array(std::size_t) { return lists.open(true, line()), true; }
  bool end_object() { return lists.close(), true; }
  bool end_array() { return end_object(); }
  static bool binary(const nlohmann::json::binary_t&) { return false; }
  static bool parse_error(std::size_t, const std::string&, const std::exception&) { return false; }

  bool add(std::string_view text) { return lists.add(text, line()), true; }
  std::size_t line() {
    lines.take(at - lines.rest.data());
    return lines.number;
  }
  // The library keeps all that it read since the last string or number, and copies it in an error.
  bool look_ahead() {
    end = lines.rest.data() + std::min(lines.rest.size(), 4 * kMebibyte);
    return true;
  }

  Lines lines;
  NamedLists lists;
  const char* at = lines.rest.data();
  const char* end = at;
};

}  // namespace

bool read_json(Lines lines, Collector& collector) {
  if (!lines.starts_with_any("[{")) return false;
  JsonEvents events{lines, NamedLists(lines, collector)};
  do {
    events.look_ahead();
    if (!nlohmann::json::sax_parse(SharedPlace{&events.at}, SharedPlace{&events.end}, &events,
                                   nlohmann::json::input_format_t::json, false))
      return false;
    events.line();
  } while (events.lists.has_a_row_a_line() && events.lines.starts_with_any("[{"));
  if (!trim(events.lines.rest).empty()) return false;
  events.lists.read_chosen();
  return true;
}

}  // namespace motus::reader
