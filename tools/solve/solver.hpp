#pragma once

#include <cstddef>

#include "cli/arguments.hpp"
#include "motus/engine.hpp"

namespace motus::tools {

/// The validated options and the lists.
class Solver {
 public:
  explicit Solver(const Arguments& arguments);

  const Alphabet& alphabet() const { return engine.lexicon().alphabet(); }

  /// Shows its progress, and stops on Ctrl-C.
  FullAdvice advise(const GameSoFar& game) const;

  /// Throws `Error` unless the lists have a word of this length.
  void require_words(int length) const;

  std::size_t top;
  std::size_t words_shown;
  Controls limits;
  Engine engine;

 private:
  Solver(const Arguments& arguments, const Options& options);
};

bool reads_list_from_input(const Arguments& arguments);

int exit_code_of(const FullAdvice& advice);

}  // namespace motus::tools
