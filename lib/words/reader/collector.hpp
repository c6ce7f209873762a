#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "motus/list_reader.hpp"
#include "words/alphabet.hpp"
#include "words/foreign_letters.hpp"
#include "words/reader/packed_words.hpp"
#include "words/reader/rows.hpp"

namespace motus::reader {

struct PlainText {
  std::string text;         ///< In UTF-8.
  bool is_assumed = false;  ///< It was read as Windows-1252, for want of another name.
};

/// Where the reader of every form puts its entries. Each is kept or accounted for.
class Collector {
 public:
  Collector(std::string name, ListOptions options, const PlainText& file, bool drops_articles);

  /// What stands for the file in errors, and whether it has an ending such as ".CSV".
  const std::string& name() const { return name_; }
  bool is_named(const std::string& ending) const;
  bool is_sheet() const { return is_named(".CSV") || is_named(".TSV"); }
  const ListOptions& options() const { return options_; }
  const Alphabet& alphabet() const { return alphabet_; }
  ListAccount& account() { return reading_.account; }

  /// Under "auto", a first reading keeps no word: it only gathers the entries, for their symbols.
  const std::string& gathered() const { return gathered_; }

  /// Whether so many words have an article that it is a spelling list, to read again without them.
  bool has_articles() const { return articles_ > 1 && 10 * articles_ >= entries_; }

  /// Returns the length of its word, or 0.
  int add(std::string_view entry, std::size_t line, double weight = 0);
  void add_clean_lines(Lines& lines);
  void skip(SkipReason reason, std::string_view entry, std::size_t line);
  void add_title(std::string_view text, std::size_t at) { keep(account().titles, text, at, true); }
  void add_header(std::string_view text, std::size_t line, bool guessed) {
    keep(account().headers, text, line, guessed);
  }
  void drop_weights();

  /// For a line that could be a title or words. Throws, unless the options answer.
  bool ask_if_title(std::string_view text, std::size_t line) const;

  /// For a dictionary, whose entries have other forms, and may be no word or no fair target.
  void add_stem(std::string_view entry, std::size_t line, bool is_drawn);
  void add_form(std::string_view text);
  void forbid(std::string_view text) { forbidden_.insert(alphabet_.encode(text)); }

  /// Asks for the alphabet if the entries of `text` are plainly not French or English.
  void check_letters(std::string_view text);

  /// Throws if nothing was kept.
  ListReading finish() &&;

 private:
  void count_entry();
  void keep(std::vector<ListHeading>& kept, std::string_view text, std::size_t line, bool guessed);

  std::string name_;
  ListOptions options_;
  Alphabet alphabet_;  // By default it folds any accent, until `check_letters` has its say.
  bool is_a_to_z_ = alphabet_.is_a_to_z();
  bool only_gathers_ = is_open(alphabet_);
  bool is_assumed_, drops_articles_, has_clean_lines_ = false, has_stems_ = false;
  std::size_t entries_ = 0, articles_ = 0, forms_tried_ = 0;
  std::string gathered_;
  ForeignLetters letters_;
  PackedWords words_, forms_;
  std::set<std::string, std::less<>> forbidden_;
  ListReading reading_;
};

}  // namespace motus::reader
