#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "motus/list_reader.hpp"
#include "motus/text.hpp"
#include "words/alphabet.hpp"
#include "words/foreign_letters.hpp"
#include "words/reader/lines.hpp"
#include "words/reader/packed_words.hpp"

namespace motus::reader {

/// Where the reader of every form puts its entries. Each is kept or accounted for.
class Collector {
 public:
  Collector(std::string name, ListOptions options, std::size_t text_bytes,
            bool drops_articles = false);

  /// What stands for the file in errors.
  const std::string& name() const { return name_; }
  const ListOptions& options() const { return options_; }
  const Alphabet& alphabet() const { return alphabet_; }
  ListAccount& account() { return reading_.account; }

  /// Under "auto", a first reading keeps no word: it only gathers the entries, for their symbols.
  const std::string& gathered() const { return gathered_; }

  /// Whether so many words have an article that it is a spelling list, to read again without them.
  bool has_articles() const { return articles_ > 1 && 20 * articles_ >= 2 * entries_; }

  /// Returns the length of its word, or 0.
  int add(std::string_view entry, std::size_t line, double weight = 0) {
    return add_to(words_, entry, line, weight);
  }
  void add_clean_lines(Lines& lines);
  void skip(SkipReason reason, std::string_view entry, std::size_t line);
  void add_title(std::string_view text, std::size_t at) { keep(account().titles, text, at, true); }
  void add_header(std::string_view text, std::size_t line, bool guessed) {
    keep(account().headers, text, line, guessed);
  }
  void drop_weights();

  /// For a dictionary, whose entries have other forms, and may be no word or no fair target.
  void add_stem(std::string_view entry, std::size_t line, bool is_drawn);
  void add_form(std::string_view text);
  void forbid(std::string_view text);

  /// Asks for the alphabet if the entries are plainly not French or English. For a text that was
  /// read as Windows-1252 for want of a name, notes an entry that does not look right.
  void check_letters(Lines lines, bool is_assumed);

  /// Throws if nothing was kept.
  ListReading finish() &&;

 private:
  int add_to(PackedWords& words, std::string_view entry, std::size_t line, double weight);
  void count_entry();
  void keep(std::vector<ListHeading>& kept, std::string_view text, std::size_t line, bool guessed);

  std::string name_;
  ListOptions options_;
  Alphabet alphabet_;  // By default it folds any accent, until `check_letters` has its say.
  bool is_a_to_z_ = alphabet_.is_a_to_z();
  bool drops_articles_;
  std::size_t entries_ = 0;
  std::size_t articles_ =
      0;  // Two for each, but one for an elision, which ordinary lists have too.
  bool only_gathers_ = is_open(alphabet_);
  std::string gathered_;
  bool has_clean_lines_ = false;
  ForeignLetters letters_;
  PackedWords words_, undrawn_, forms_;
  std::size_t forms_tried_ = 0;
  std::set<Word> forbidden_;
  ListReading reading_;
};

}  // namespace motus::reader
