#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/list_reader.hpp"

/// What one entry of a list is: a word, a compound or a number.
namespace motus::reader {

/// Far above a word's length even with decomposed accents. It keeps a huge entry from being folded.
inline constexpr std::size_t kEntryBytes = 255;

/// The mark that closes the quotation that `text` opens, if it does. Both have the same size.
std::optional<std::string_view> closing_quote(std::string_view text);

/// Without the spaces, the quotation marks and the final comma or semicolon around it.
std::string_view bare_entry(std::string_view text);

std::optional<Word> word_of(std::string_view entry, const Alphabet& alphabet);

/// Whether it is one, to judge the form of a file. An article or a foreign letter is then no
/// obstacle, and under "auto" a number is no word.
bool likely_word(std::string_view cell, const Alphabet& alphabet);

/// The codes of letters joined by hyphens, such as ARC-EN-CIEL.
std::optional<std::string> compound_of(std::string_view entry, const Alphabet& alphabet);

SkipReason why_no_word(std::string_view entry, const Alphabet& alphabet);

/// Whether an entry that was read as Windows-1252 may be in another code page.
bool looks_misread(std::string_view entry, const Alphabet& alphabet);

/// The mark that groups thousands in a column: ',', '.', or ' ' for neither. Asks if none shows it.
char thousands_of(const std::vector<std::string_view>& column, const std::string& file);

/// Whether numbers count something, where others number the rows, date them or flag them. Nothing
/// if they could do either.
std::optional<bool> are_counts(std::vector<double> numbers, bool stand_before_words);

/// Reads 12, 12.5, 12,5, 1 234,5, 1,234.5, 1.2e3 or 12 %.
std::optional<double> number_of(std::string_view text, char thousands = ' ');

inline bool is_number(std::string_view text) { return number_of(text).has_value(); }

/// A number, a date, or a number gone wrong such as "#DIV/0!".
bool is_figure(std::string_view cell);

}  // namespace motus::reader
