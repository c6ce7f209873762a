#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/list_reader.hpp"
#include "motus/text.hpp"
#include "words/alphabet.hpp"
#include "words/reader/lines.hpp"
#include "words/reader/packed_words.hpp"

namespace motus::reader {

using ReadAs = ListDoubt::ReadAs;

/// Where the reader of every form puts its entries. Each is kept or accounted for.
class Collector {
 public:
  Collector(std::string name, ListOptions options, std::size_t text_bytes);

  /// What stands for the file in errors.
  const std::string& name() const { return name_; }
  const ListOptions& options() const { return options_; }
  const Alphabet& alphabet() const { return options_.alphabet; }
  ListAccount& account() { return reading_.account; }

  /// Under "auto", a first reading keeps no word: it only gathers the entries, for their symbols.
  const std::string& gathered() const { return gathered_; }

  void add(std::string_view entry, std::size_t line, double weight = 0);
  void add_clean_lines(Lines& lines);
  void skip(SkipReason reason, std::string_view entry, std::size_t line);
  void add_title(std::string_view text, std::size_t at) { keep(account().titles, text, at, true); }
  void add_header(std::string_view text, std::size_t line, bool guessed) {
    keep(account().headers, text, line, guessed);
  }
  void add_doubt(ReadAs read_as, std::string_view text, std::size_t line) {
    account().doubts.push_back({read_as, line, shorten(text)});
  }

  /// Adds a doubt if the entries, which are those of `text`, are plainly not French or English.
  void doubt_letters(std::string_view text);

  /// Then, for a text read as Windows-1252, adds a doubt if it does not look right.
  void doubt_encoding(Lines lines);

  /// Throws if nothing was kept.
  ListReading finish() &&;

 private:
  void count_entry();
  void keep(std::vector<ListHeading>& kept, std::string_view text, std::size_t line, bool guessed);

  std::string name_;
  ListOptions options_;
  std::size_t entries_ = 0;
  bool only_gathers_ = is_open(options_.alphabet);
  std::string gathered_;
  std::size_t foreign_entries_ = 0;
  ListDoubt first_foreign_{};
  PackedWords words_;
  ListReading reading_;
};

}  // namespace motus::reader
