#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "words/reader/collector.hpp"

namespace motus::reader {

/// What a value or a bracket follows: a comma, `key:`, `variable =` or `call`.
enum class After { comma, key, variable, call };

struct NamedList {
  After after = After::call;
  std::string name;  ///< With the names around it, as in `lists.valid`.
  std::size_t line = 0;
  std::size_t place = 0;  ///< How many values of the file come before it.
  bool is_array = false;
  bool is_named = false;   ///< As `mots = ("chat")` is, but not `print("chat")`.
  bool is_in_row = false;  ///< It is a field of an object in an array.
  bool is_keyed = false;   ///< Its rows start with their keys, as in {"chat": 12}.
  bool has_rows = false, has_word_field = false;
  std::vector<std::string_view> headings;  ///< Those that SQL gives.
  std::string cells;  ///< Packed end to end: a tree of nodes would take ten times the room.
  std::size_t entries = 0, words = 0;
  After next = After::comma;  ///< While it is open: how its next value is named, and by what.
  std::string next_name;
};

/// Groups the values of JSON or source code by name. Each value is a row of the list around it, and
/// so is a small pair of brackets, whose values are its cells.
class NamedLists {
 public:
  /// Where the text starts with a bracket, that is its list.
  NamedLists(const Lines& lines, Collector& collector);

  /// As JSON Lines has.
  bool has_a_row_a_line() const { return has_a_row_a_line_; }

  NamedList& current() { return open_.back(); }
  void name_next(After after, std::string_view name = {});
  void add(std::string_view text, std::size_t line);
  void open(bool is_array, std::size_t line);
  void close();

  /// The fast path, after a string of a long array. Takes each further one as simple as `, "chat"`.
  void add_simple_strings(Lines& lines, char quote);

  /// Notes a quote or a bracket that is not closed. In code, only the chosen list must be whole.
  void break_off(std::size_t line) { broken_.try_emplace(current().name, line); }

  /// Reads the list that --column names, or else the only plausible one.
  void read_chosen();

 private:
  void keep(NamedList list);
  std::vector<const NamedList*> with_words_counted();  // In the order of the file.

  Collector& collector_;
  std::size_t text_bytes_;
  bool is_code_, has_a_row_a_line_ = false;
  std::vector<NamedList> open_{NamedList()};
  std::map<std::string, NamedList> lists_;
  std::map<std::string, std::size_t> broken_;
  std::size_t values_ = 0;
};

}  // namespace motus::reader
