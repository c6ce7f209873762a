#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

#include "motus/real_games.hpp"
#include "words/word_traits.hpp"

namespace motus {

using WordVisitor = std::function<void(const Word&, Tier)>;

/// One list of a lexicon. The words of each length are numbered in alphabetical order.
class Lexicon::Source {
 public:
  virtual ~Source() = default;

  virtual std::size_t count(int length) const = 0;
  virtual Word word(int length, std::size_t index) const = 0;

  /// Visits the words from `first` up to `last`. Faster than `word`, which makes a copy.
  virtual void for_each(int length, std::size_t first, std::size_t last,
                        const WordVisitor& visit) const = 0;

  /// Zero where the list gives none.
  virtual double weight(int length, std::size_t index) const = 0;
  virtual bool has_weights() const = 0;
  virtual WordTraits traits(int /*length*/, std::size_t /*index*/) const { return {}; }
  virtual bool is_built_in() const { return false; }

  /// True only if both have the same words and weights.
  virtual bool is_same_as(const Source& other) const { return this == &other; }
};

/// The place of a word among those of its length.
std::optional<std::size_t> index_of(const Lexicon::Source& source, const Word& word);

/// The same for words that mostly come in the list's order, which spares the search.
class Cursor {
 public:
  explicit Cursor(const Lexicon::Source& source) : source_(source) {}
  std::optional<std::size_t> find(const Word& word);

 private:
  const Lexicon::Source& source_;
  std::size_t next_ = 0;
};

/// In French, unless the game is in English.
std::shared_ptr<const Lexicon::Source> built_in_targets(std::optional<RealGame> game = {},
                                                        Edition weights = Edition::second);
std::shared_ptr<const Lexicon::Source> built_in_guesses(std::optional<RealGame> game = {},
                                                        Edition weights = Edition::second);
std::shared_ptr<const Lexicon::Source> make_source(WordList list, const Alphabet& alphabet);

}  // namespace motus
