#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/word.hpp"

namespace motus {

inline constexpr int kMaxSymbols = 64;

/// Which letters are distinct, with their two cases and their order. Copies are cheap, and threads
/// may share one.
///
/// Unless it is A to Z, a letter of a `Word`, a `ClassKey` or a `Clue` is a code: one byte that
/// sorts as its symbol does, and is never text. `parse` makes codes, and `spell` turns them back.
/// The library's own sentences, errors, JSON and files hold none.
class Alphabet {
 public:
  /// A to Z, with the accents of French folded. It lacks a letter such as ñ, unless it comes from
  /// a lexicon whose lists fold that letter. "fr" folds any accent, as `Word`'s constructor does.
  Alphabet() = default;

  /// "fr", "sv", "ru" and so on, then "auto".
  static std::vector<std::string_view> names();

  /// Throws `Error` for any other name. "auto" has no letter: the reader of a list fills it in.
  static Alphabet named(std::string_view name);

  /// "auto" with the symbols of `text`, in Unicode's order. Throws `Error` past `kMaxSymbols`.
  static Alphabet of(std::string_view text);

  /// Empty for the default.
  std::string_view name() const;
  bool is_a_to_z() const noexcept;

  /// The capitals that French lacks but that the default folds too, since the lists in use do.
  std::u32string_view borrowed() const;

  /// The default, where it also folds these capitals. Any other alphabet stays as it is.
  Alphabet borrowing(std::u32string_view capitals) const;

  /// Its codes in order, and the same as the rows of its keyboard.
  std::string letters() const;
  std::vector<std::string> keyboard() const;
  bool has(char letter) const noexcept;

  /// A byte for each symbol of `text`, whatever its case: its code, or else a byte that is none.
  /// A space or a sign of ASCII that is no symbol stays as it is.
  std::string encode(std::string_view text) const;

  /// Nothing, or for `word` an `Error`, unless `text` is 2 to 20 of its symbols.
  std::optional<Word> parse(std::string_view text) const;
  Word word(std::string_view text) const;

  /// UTF-8, in upper case. Text around the codes is kept.
  std::string spell(std::string_view codes) const;
  std::string spell(char letter) const { return spell(std::string_view(&letter, 1)); }
  std::string spell(const Word& word) const { return spell(word.view()); }
  std::vector<std::string> spell(const std::vector<Word>& words) const;
  std::string spell_in_lower_case(std::string_view codes) const;

  struct Table;

 private:
  std::shared_ptr<const Table> table_;
};

}  // namespace motus
