#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "motus/engine.hpp"

/// The solver in two calls. Each makes an `Engine`, which can do much more.
namespace motus {

/// The `top` best guesses after `rows`. Throws `Error` for a row that is not of the class.
inline Advice advise(const Lexicon& lexicon, const Options& options, ClassKey key,
                     const std::vector<Row>& rows, std::size_t top = 10) {
  return Engine(lexicon, options).advise(key, rows, top);
}

/// Plays every target of a class. Throws `Error` if the class is empty, or if `optimal` cannot
/// always win within the tries.
inline Statistics evaluate(const Lexicon& lexicon, const Options& options, ClassKey key,
                           const std::optional<Word>& opener = std::nullopt) {
  Scope scope{{{key.length, key.length}}, {}, opener ? Opening{*opener} : Opening(), {}};
  if (key.first_letter != '\0') scope.first_letter = key.first_letter;
  return Engine(lexicon, options).evaluate(scope).statistics;
}

}  // namespace motus
