#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "motus/alphabet.hpp"
#include "motus/error.hpp"

/// What the library asks of an alphabet beyond its public methods.
namespace motus {

inline constexpr std::string_view kAuto = "auto";

/// What `Alphabet::encode` gives for a letter that it lacks, or any such character beyond ASCII.
inline constexpr char kNoSymbol = '\x7F';

struct Alphabet::Table {
  std::string_view name;
  bool is_a_to_z = false;  ///< The rest is then unused.
  std::u32string upper;
  std::u32string lower;  ///< The same character, for a symbol without case.
  std::u32string_view keyboard;
  /// `encode` of the characters up to Cyrillic, or 0 where that is not one byte.
  std::array<char, 0x500> codes{};
  std::u32string borrowed{};
};

/// Whether it is "auto", before it has any symbol.
inline bool is_open(const Alphabet& alphabet) {
  return !alphabet.is_a_to_z() && alphabet.letters().empty();
}

/// Whether "auto" would take `text` for a word: 2 to 20 characters, each of which can be a symbol.
bool is_run_of_symbols(std::string_view text);

/// Whether each of these letters has two cases.
bool has_case(std::string_view letters, const Alphabet& alphabet);

/// Whether `sign` is one of the symbols.
inline bool is_symbol(char sign, const Alphabet& alphabet) {
  return !alphabet.is_a_to_z() && alphabet.has(alphabet.encode({&sign, 1})[0]);
}

/// A byte of `Alphabet::encode`, with the character that it comes from.
struct TypedLetter {
  char letter;
  bool is_upper;
  char32_t written = 0;
};

std::vector<TypedLetter> typed_letters(std::string_view text, const Alphabet& alphabet);

/// Whether `text` has a letter that French and English do without, such as ñ, ö or к.
bool has_other_letter(std::string_view text);

/// How often each letter beyond ASCII is used, by its capital.
using LetterUses = std::map<char32_t, std::size_t>;
LetterUses letter_uses(std::string_view text);

/// The name of the language that has nearly all those letters, or "auto".
std::string_view likely_alphabet(const LetterUses& uses);

/// `fold`, but for the letters that an alphabet of A to Z does not merge with another.
std::string fold_for(std::string_view text, const Alphabet& alphabet);

/// Throws `Error`, naming the likely alphabet, if `fold_for` would keep a letter of `text`.
void require_no_other_letter(std::string_view text, const Alphabet& alphabet);

/// The code pages of a language that Windows-1252 cannot write, for a message. Otherwise empty.
std::string_view code_pages_of(const Alphabet& alphabet);

/// Throws `Error` unless the letters of `word` are codes of this alphabet.
void require_letters(const Word& word, const Alphabet& alphabet);

/// Throws `Error` unless a code means the same in both.
void require_same(const Alphabet& one, const Alphabet& other);

}  // namespace motus
