#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "motus/lexicon.hpp"
#include "motus/random.hpp"
#include "motus/text.hpp"

namespace motus::teach {

/// A secret, and wrong guesses of its length. They all miss one same position, so a program that
/// shows the letters found so far never spells the secret.
struct Family {
  Word secret;
  std::vector<Word> others;  ///< An anagram comes first, where the list has one.
};

/// Draws real words from a list, and from the built-in one where that list has too few.
class WordPool {
 public:
  WordPool(Lexicon lexicon, std::uint64_t seed) : lexicon_(std::move(lexicon)), random_(seed) {}

  Random& random() { return random_; }

  /// Never empty.
  std::vector<Word> words(ClassKey key) const;
  static std::vector<Word> built_in(ClassKey key);

  Word draw(ClassKey key) { return random_.pick(words(key)); }
  Word draw_not_starting_with(char letter, int length);

  /// With `keeps_to_list`, a list that has too few gives the same guesses again.
  Family draw_family(int length, std::size_t others, bool shares_first_letter, bool keeps_to_list);

 private:
  Lexicon lexicon_;
  Random random_;
};

}  // namespace motus::teach
