#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "common/arguments.hpp"
#include "motus/lexicon.hpp"

namespace motus::tools {

/// Which targets to play: --length, --first-letter and --opener, validated together.
struct Scope {
  explicit Scope(const Arguments& arguments);

  /// Keeps the class of an opener. Throws `Error` if the options left that class out.
  void fix_opener(const Word& word, Rules rules);

  /// Throws `Error` if there are none.
  std::vector<ClassKey> classes(const Lexicon& lexicon, Rules rules) const;

  std::optional<std::pair<int, int>> lengths;
  std::optional<char> first_letter;
  std::optional<Word> opener;
};

}  // namespace motus::tools
