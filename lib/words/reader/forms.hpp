#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "words/reader/collector.hpp"
#include "words/reader/rows.hpp"

/// Each form of file yields rows. Of their columns, the reader takes the one that is named or the
/// only plausible one. Otherwise it asks, by an `Error` that names the option to give.
namespace motus::reader {

/// The text of a file, unpacked if it is gzipped. Throws for any other kind of file.
PlainText plain_text_of(std::string bytes, const std::string& name, const ListOptions& options);

/// The code page that an .aff file declares for itself and its dictionary, or an empty string.
std::string encoding_of_affixes(std::string_view bytes);

/// Each returns false, and reads nothing, unless the text is in its form.
bool read_hunspell(Lines lines, Collector& collector);
bool read_json(Lines lines, Collector& collector);
bool read_source_code(Lines lines, Collector& collector);

/// Any other text: a word a line, or cells between separators, perhaps under a title.
void read_separated(Lines lines, Collector& collector);

struct TableForm {
  Collector& collector;
  char separator;
  std::string column;         ///< As --column gives it.
  std::string prefix;         ///< What --column must have before a column's name.
  const Row* keys = nullptr;  ///< The header that the rows' keys make, if they have any.
};

/// Reads a table, or simply several words a row.
void read_rows(const NextRow& next, const TableForm& form);

/// Keeps the candidates that pass a test, unless none does.
template <class Candidates, class Test>
void prefer(Candidates& candidates, Test&& test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

/// The names of columns or lists, each with a sample that tells it from the others.
using Offer = std::vector<std::pair<std::string, std::string>>;

/// Asks for one of them, because `asked` is empty or is none of them.
[[noreturn]] void ask_for_one(const Offer& offer, const std::string& file, std::string_view asked);

}  // namespace motus::reader
