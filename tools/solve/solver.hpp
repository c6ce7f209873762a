#pragma once

#include <cstddef>

#include "cli/arguments.hpp"
#include "motus/jobs.hpp"

namespace motus::tools {

/// The validated options and the lists.
class Solver {
 public:
  Solver(const Arguments& arguments, Engine made);

  const Alphabet& alphabet() const { return engine.lexicon().alphabet(); }

  /// Throws `Error` unless the lists have a word of this length.
  void require_words(int length) const;

  std::size_t top;
  std::size_t words_shown;
  Controls limits;
  Engine engine;
};

bool reads_list_from_input(const Arguments& arguments);

}  // namespace motus::tools
