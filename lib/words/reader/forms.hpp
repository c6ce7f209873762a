#pragma once

#include <optional>
#include <span>
#include <string>

#include "words/reader/collector.hpp"
#include "words/reader/lines.hpp"
#include "words/reader/records.hpp"

/// The steps from a file's bytes to its form, in the order that `parse_list` takes them.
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

/// JSON or source code. The words are its strings, grouped by the name that they are given.
bool is_code(Lines lines);
void read_code(Lines lines, Collector& collector);

/// Takes Excel's first line, `sep=;`, and returns its separator.
std::optional<char> take_declared_separator(Lines& lines);

/// Takes the lines above the list that are a title. One that is also a word is noted as a doubt.
void take_titles(Lines& lines, Collector& collector);

/// A separator for `rows_of`, judged from the first lines.
char find_separator(const Lines& lines, const ListOptions& options);

/// Reads a table, or simply several words a line. `column` is --column. With `keys`, it is a table
/// and they are its header, which may grow as the rows are read.
void read_records(const NextRow& next, char separator, const std::string& column,
                  Collector& collector, const Record* keys = nullptr);

/// Whether the rows are just words, several a line, and no table.
bool is_run_of_words(std::span<const Record> records, char separator, const Alphabet& alphabet);

/// Takes the row of headings, if there is one, and the titles above it.
Record take_header(std::span<Record>& records, char separator, const std::string& column,
                   Collector& collector);

/// Between commas, a number that nobody quoted fills several cells, as in `chat,0,5`.
std::optional<std::size_t> find_split_number(std::span<const Record> records, const Record& header,
                                             Collector& collector);
void join_split_number(Record& record, std::optional<std::size_t> column, const Record& header);

}  // namespace motus::reader
