#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "motus/lexicon.hpp"

namespace motus {

/// One list of a lexicon. The words of each length are numbered in alphabetical order.
class Lexicon::Source {
 public:
  virtual ~Source() = default;

  virtual std::size_t count(int length) const = 0;
  virtual Word word(int length, std::size_t index) const = 0;

  /// Zero where the list gives none.
  virtual double weight(int length, std::size_t index) const = 0;
  virtual bool has_weights() const = 0;
  virtual bool is_built_in() const { return false; }
};

std::shared_ptr<const Lexicon::Source> built_in_targets();
std::shared_ptr<const Lexicon::Source> built_in_guesses();
std::shared_ptr<const Lexicon::Source> make_source(WordList list);

}  // namespace motus
