#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "words/reader/collector.hpp"
#include "words/reader/lines.hpp"
#include "words/reader/records.hpp"

/// Each form of file yields rows. Of their columns, the reader takes the one that is named or the
/// only plausible one. Otherwise it asks, by an `Error` that names the option to give.
namespace motus::reader {

struct PlainText {
  std::string text;         ///< In UTF-8.
  bool is_assumed = false;  ///< It was read as Windows-1252, for want of another name.
};

/// The text of a file, unpacked if it is gzipped. Throws for any other kind of file.
PlainText plain_text_of(std::string bytes, const std::string& name, const ListOptions& options);

/// A hunspell .dic file: a count, then `stem/FLAGS po:field` lines.
bool is_hunspell(Lines lines, bool is_named_dic);
void read_hunspell(Lines lines, Collector& collector);

/// Each returns false, and reads nothing, unless the text is in its form.
bool read_json(Lines lines, Collector& collector);
bool read_source_code(Lines lines, Collector& collector);

/// Takes the lines above the list that are a title. Asks about one that is also a word.
void take_titles(Lines& lines, Collector& collector);

/// A separator for `rows_of`, judged from the first lines.
char find_separator(const Lines& lines, const ListOptions& options);

struct TableForm {
  char separator;
  std::string column;            ///< As --column gives it.
  std::string prefix;            ///< What --column must have before a column's name.
  const Record* keys = nullptr;  ///< The header that the rows' keys make, if they have any.
};

/// Reads a table, or simply several words a line.
void read_records(const NextRow& next, const TableForm& form, Collector& collector);

/// Whether the rows are just words, several a line, and no table.
bool is_run_of_words(std::span<const Record> rows, char separator, const Alphabet& alphabet);

/// Takes the row of headings, if there is one, and the titles above it.
Record take_header(std::span<Record>& rows, const TableForm& form, Collector& collector);

}  // namespace motus::reader
