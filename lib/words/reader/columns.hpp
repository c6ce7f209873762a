#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "motus/alphabet.hpp"
#include "words/reader/records.hpp"
#include "words/reader/vocabulary.hpp"

/// The role of each column of a table, judged from its heading and its first rows.
namespace motus::reader {

/// The value of --column that takes every cell.
inline constexpr std::string_view kAllColumns = "all";

struct ColumnProfile {
  std::string name;  ///< Its heading, or else its number from 1.
  Heading heading = Heading::unknown;
  std::vector<std::string_view> values;  ///< Those that are not empty.
  std::vector<int> lengths;              ///< Of each as a word, or 0.
  std::ptrdiff_t words = 0;
  std::ptrdiff_t distinct_words = 0;
  bool holds_numbers = false;
  bool is_category = false;  ///< It sorts the rows into a few kinds, as "nom" and "verbe" do.

  bool holds_words() const { return words > 0 && 2 * words >= std::ssize(values); }
};

/// The columns refer to the text of `records`.
std::vector<ColumnProfile> describe_columns(std::span<const Record> records,
                                            const Alphabet& alphabet, const Record& header = {});

/// The column that `asked` names or, if it is empty, the only likely one. Throws otherwise.
std::size_t choose_word_column(const std::vector<ColumnProfile>& columns, const std::string& asked,
                               const std::string& file);

/// The column of frequencies, never one of ranks, ids or lengths.
std::optional<std::size_t> choose_weight_column(const std::vector<ColumnProfile>& columns,
                                                std::size_t word_column);

/// The first few of the columns or lists that an error offers.
struct Offer {
  /// `sample` helps to tell it from the others.
  void add(std::string_view name, const std::string& sample);

  std::string samples;  ///< As in "mot (chats), lemme (chat)".
  std::vector<std::string> names;
};

}  // namespace motus::reader
