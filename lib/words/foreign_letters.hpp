#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "words/alphabet.hpp"

namespace motus {

/// Tells a list in another language from a French or English one, which borrows a few words such
/// as "cañon" but has far more with an é.
class ForeignLetters {
 public:
  /// `is_french` spares the search for other letters.
  void note(std::string_view entry, std::size_t line, bool is_french = false);

  /// A to Z, with the letters that the list borrows. Throws `Error`, naming the likely alphabet, if
  /// the list is in another language. `text` holds its entries, where some were not noted.
  Alphabet alphabet_of(const std::string& file, std::size_t entries, std::string_view text = {},
                       bool is_windows_1252 = false) const;

 private:
  struct Tally {
    std::size_t entries = 0;
    std::string example;
    std::size_t line = 0;
    LetterUses uses;
  };

  std::size_t french_ = 0;
  Tally latin_, other_script_;
};

}  // namespace motus
