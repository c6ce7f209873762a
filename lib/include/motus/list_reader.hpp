#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/lexicon.hpp"
#include "motus/messages.hpp"

/// The one reader of word lists. docs/word-lists.md describes the forms.
namespace motus {

struct ListOptions {
  /// The heading or number (from 1) of the column of words, or the name of a list in JSON or source
  /// code. Empty: find it. "all": every one.
  std::string column;
  /// Whether words joined by hyphens, apostrophes or spaces go to `ListReading::compounds` instead
  /// of being skipped.
  bool keep_compounds = false;
  /// Whether the first line of a text is a title. Nothing: judge by its looks.
  std::optional<bool> has_title{};
  /// Whether frequencies are written 0,5 and not 0.5. Nothing: judge by the column.
  std::optional<bool> has_decimal_comma{};
  Alphabet alphabet{};
  /// The code page of a file that is not Unicode, such as "windows-1251". Empty: Windows-1252.
  std::string encoding{};
  /// The column of frequencies. Empty: find it. "none": there is none.
  std::string weights_column{};
  /// If set, only the rows that a table marks as used are read. It is the column that says so, or
  /// COLUMN=VALUE. Empty: find it. "none": every row.
  std::optional<std::string> used_column{};
  /// Whether a first word that could be a title is one. Nothing: ask.
  std::optional<bool> is_doubtful_title{};
  /// The bytes of a hunspell dictionary's .aff file. `read_list` takes the one beside the file.
  std::string affixes{};
};

/// Why an entry cannot be a word of this game.
enum class SkipReason { hyphen, apostrophe, phrase, digit, script, damaged, symbol, length };
inline constexpr std::size_t kSkipReasons = 8;

struct SkippedEntry {
  SkipReason reason;
  std::size_t line;  ///< From 1.
  std::string text;  ///< Shortened.
};

/// A line that is not part of the list: a title, a total, code, or the headings of a table.
struct ListHeading {
  std::size_t line;
  std::string text;     ///< Shortened.
  bool guessed = true;  ///< Whether it could have been an entry, so that the user must be told.
};

/// The cells of a column of frequencies that hold none, and the first of them. Their words are
/// kept.
struct UnreadWeights {
  std::size_t count = 0;
  std::size_t line = 0;
  std::string text;
};

/// Strings of JSON or source code that are not in the list that was read.
struct OtherList {
  std::size_t line;
  std::string name;
  std::size_t entries;
};

/// What became of each entry of a file.
struct ListAccount {
  std::size_t duplicates = 0;
  std::array<std::size_t, kSkipReasons> skipped_by_reason{};
  /// In the file's order, and at most 10,000 for each reason.
  std::vector<SkippedEntry> skipped;
  std::vector<ListHeading> titles;
  std::vector<ListHeading> headers;
  /// How many of those two are `guessed`. Only 10,000 of each are listed.
  std::size_t guessed_headings = 0;
  std::vector<OtherList> other_lists;
  /// An entry that looks wrong, in a file that was read as Windows-1252 for want of a name.
  std::optional<ListHeading> odd_text;
  /// In a table, the headings or numbers of the columns that were read. Otherwise empty.
  std::string word_column;
  std::string weight_column;
  std::string used_column;
  std::size_t unused = 0;  ///< The rows that it left out.
  UnreadWeights unread_weights;

  std::size_t skipped_count() const;
};

struct ListReading {
  WordList list;  ///< Sorted and distinct.
  /// Folded, sorted and distinct, such as ARC-EN-CIEL. Empty without `keep_compounds`.
  std::vector<std::string> compounds;
  ListAccount account;
  Alphabet
      alphabet{};  ///< Of the words and the compounds: that of the options, filled in if "auto".
  /// Empty, unless only these words may be the target: the stems of a dictionary, less its names.
  std::vector<Word> drawn{};
};

/// The lexicon of one list, or of two that were read with the same alphabet. Under "auto" it has
/// the symbols of both. Throws `Error`.
Lexicon lexicon_of(ListReading words);
Lexicon lexicon_of(std::optional<ListReading> targets, std::optional<ListReading> guesses);

/// Reads a file's bytes, gzipped or not. `name` stands for the file in errors. Throws `Error`,
/// also where there is neither a word nor a compound, and where the file reads in two ways.
ListReading parse_list(std::string bytes, const std::string& name, const ListOptions& options = {});

/// The default alphabet for words that come from no file, with the foreign letters that they
/// borrow. Throws `Error`, as the reader does, if they are neither French nor English.
Alphabet alphabet_of_list(const std::vector<std::string_view>& words, const std::string& name);

/// Reads a file, a pipe, or standard input for "-".
ListReading read_list(const std::string& path, const ListOptions& options = {});

/// Reads two lists from one file, which may be a pipe. What both leave out is in the first
/// account only, and neither counts the other list as left out.
std::pair<ListReading, ListReading> read_two_lists(const std::string& path,
                                                   const ListOptions& first,
                                                   const ListOptions& second);

/// One line on what was left out, or an empty string if nothing was.
std::string short_account(const std::string& name, const ListAccount& account, Language language);

/// A line for each thing to report. None for a clean list.
std::vector<std::string> full_account(const std::string& name, const ListReading& reading,
                                      Language language);

}  // namespace motus
