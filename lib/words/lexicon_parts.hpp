#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "motus/real_games.hpp"
#include "words/source.hpp"

/// What the library asks of a lexicon beyond its public methods.
namespace motus {

using WordTest = std::function<bool(const Word&)>;

struct Lexicon::Parts {
  std::shared_ptr<const Source> targets;
  std::shared_ptr<const Source> guesses;
  bool all_targets = false;
  bool any_word = false;  ///< Every tier is offered.
  std::optional<RealGame> game;
  WordTest is_refused;    ///< If set: no guess, and so no target.
  WordTest is_ruled_out;  ///< If set: no target.
  Alphabet alphabet;

  static const Parts& of(const Lexicon& lexicon) { return *lexicon.parts_; }

  /// A copy of `lexicon`, after `change(parts)`.
  template <class Change>
  static Lexicon changed(Lexicon lexicon, Change change) {
    auto parts = std::make_shared<Parts>(of(lexicon));
    change(*parts);
    lexicon.parts_ = std::move(parts);
    return lexicon;
  }

  bool may_be_target(const Word& word) const { return !is_ruled_out || !is_ruled_out(word); }
};

/// Visits the accepted guesses in alphabetical order, each with its tier. A target is offered.
void for_each_guess(const Lexicon& lexicon, ClassKey key, const WordVisitor& visit);

/// `offered_guesses`, with the words up to a later tier.
std::vector<Word> offered_guesses(const Lexicon& lexicon, ClassKey key, Tier tier);

/// The same lexicon, where each offered guess may be the target.
Lexicon with_offered_targets(const Lexicon& lexicon);

/// Whether some accepted words may be kept from being offered.
bool avoids_words(const Lexicon& lexicon);

/// `AnswerModel::familiarity` for each word. Empty unless the lexicon is that of a real game.
std::vector<double> familiarities(const Lexicon& lexicon, const std::vector<Word>& words);

Lexicon refusing(const Lexicon& lexicon, WordTest is_refused);
Lexicon ruling_out(const Lexicon& lexicon, WordTest is_ruled_out);

}  // namespace motus
