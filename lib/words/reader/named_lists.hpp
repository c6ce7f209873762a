#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "words/reader/collector.hpp"

namespace motus::reader {

/// What a bracket follows: a comma, `key:`, `variable =` or `call`.
enum class After { comma, key, variable, call };

struct NamedList {
  After after = After::call;
  std::string name;  ///< With the names around it, as in `lists.valid`.
  std::size_t line = 0;
  bool is_named = false;  ///< As `mots = ("chat")` is, but not `print("chat")`.
  bool is_array = false;
  bool is_keyed = false;  ///< Its rows start with their keys, as in {"chat": 12}.
  bool has_rows = false;
  bool is_in_row = false;  ///< It is a field of an object in an array.
  std::string cells;       ///< Packed end to end: a tree of nodes would take ten times the room.
  std::size_t entries = 0, inner_lists = 0, words = 0;
};

/// Groups the values of JSON or source code by name. Each value is a row of the list around it, and
/// so is a small pair of brackets, whose values are its cells.
class NamedLists {
 public:
  explicit NamedLists(Collector& collector) : collector_(collector) {}

  void add(std::string_view key, std::string_view text, std::size_t line);
  void open(After after, std::string_view name, bool is_array, std::size_t line);
  void close();

  /// The fast path, after a string of a long array. Takes each further one as simple as `, "chat"`.
  void add_simple_strings(Lines& lines, char quote);

  /// Notes a quote or a bracket that is not closed. In code, only the chosen list must be whole.
  void break_off(std::size_t line) { broken_.try_emplace(open_.back().name, line); }

  /// Reads the list that --column names, or else the only plausible one.
  void read_chosen(bool is_code);

 private:
  void keep(NamedList list);

  Collector& collector_;
  std::vector<NamedList> open_{NamedList()};
  std::vector<std::string> keys_;  // Of those that are open.
  std::vector<NamedList> lists_;
  std::map<std::string, std::size_t> places_, broken_;
  std::size_t values_ = 0;
};

}  // namespace motus::reader
