#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "motus/alphabet.hpp"
#include "words/reader/records.hpp"
#include "words/reader/vocabulary.hpp"

/// The role of each column of a table, judged from its heading and its first rows.
namespace motus::reader {

inline constexpr std::string_view kAllColumns = "all";
inline constexpr std::string_view kNoColumn = "none";

struct Column {
  std::size_t index = 0;
  std::string name;  ///< Its heading, or else its number from 1.
  bool is_headed = false;
  Heading heading = Heading::unknown;
  std::vector<std::string_view> values;  ///< Those that are not missing.
  std::size_t words = 0;
  bool holds_numbers = false;
  bool is_category = false;  ///< It sorts the rows into a few kinds, as "nom" and "verbe" do.
};

/// The columns refer to the text of `rows`.
std::vector<Column> describe_columns(std::span<const Record> rows, const Alphabet& alphabet,
                                     const Record& header = {});

/// Keeps the candidates that pass a test, unless none does.
template <class Candidates, class Test>
void prefer(Candidates& candidates, Test test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

/// The first few of the columns or lists that a question offers.
struct Offer {
  /// `sample` helps to tell it from the others.
  void add(std::string_view name, const std::string& sample);

  /// Asks for one of them, because `asked` is empty or is none of them.
  [[noreturn]] void ask(const std::string& file, const std::string& asked) const;

  std::string samples;  ///< As in "mot (chats), lemme (chat)".
  std::vector<std::string> names;
};

/// Each method gives the column that `asked` names or, if that is empty, the only plausible one.
struct ColumnChoice {
  const Column& of_words(const std::string& asked) const;

  /// Null if there is none. One without a heading may still prove to number the rows.
  const Column* of_weights(const std::string& asked, const Column& words) const;

  /// The one that says whether each word was used, or null.
  const Column* of_uses(const std::string& asked, const Column& words) const;

  const Column& named(const std::string& asked) const;

  std::vector<Column> columns;
  std::string file;
  std::string prefix;
};

}  // namespace motus::reader
