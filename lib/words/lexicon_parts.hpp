#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "motus/options.hpp"
#include "motus/real_games.hpp"
#include "words/source.hpp"

/// What the library asks of a lexicon beyond its public methods.
namespace motus {

using WordTest = std::function<bool(const Word&)>;

struct Lexicon::Parts {
  std::shared_ptr<const Source> targets;
  std::shared_ptr<const Source> guesses;
  bool all_targets = false;
  bool has_prior = false;  ///< A past answer is then a target too.
  std::optional<Vocabulary> vocabulary;
  std::optional<RealGame> game;
  Edition edition = Edition::second;
  WordTest is_refused;    ///< If set: no guess, and so no target.
  WordTest is_ruled_out;  ///< If set: never the answer.
  WordTest is_past;
  WordTest is_listed_probe;  ///< Set for `Vocabulary::list`.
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

  bool may_be_answer(const Word& word) const { return !is_ruled_out || !is_ruled_out(word); }
  bool may_be_target(const Word& word) const {
    return may_be_answer(word) && (has_prior || !is_past || !is_past(word));
  }
};

/// When the solver may play a word.
enum class Use : std::uint8_t {
  probe,
  reserve,  ///< As an answer, and where it is safer than every probe.
  answer    ///< Only when it is the likeliest word left.
};

/// A class has no more accepted guesses.
std::size_t most_guesses(const Lexicon& lexicon, ClassKey key);

/// Visits the accepted guesses in alphabetical order. Returns their number, with the refused ones.
std::size_t for_each_guess(const Lexicon& lexicon, ClassKey key,
                           const std::function<void(const Word&, Use)>& visit);

/// `tier` is the one that the word's own list gives it.
Use use_of(const Lexicon::Parts& parts, const Word& word, Tier tier);

/// By the built-in lists of the lexicon's language.
bool is_crude(const Lexicon& lexicon, const Word& word);

/// Whether a word is crude, and no option asks for such words.
bool is_withheld(const Lexicon& lexicon, const Word& word);

/// The same for each word. Words in alphabetical order mostly need no search.
std::vector<bool> are_withheld(const Lexicon& lexicon, const std::vector<Word>& words);

/// The same lexicon, where each guess may be the target.
Lexicon with_guesses_as_targets(const Lexicon& lexicon);

/// The lexicon whose targets are played: all the guesses under a frequency prior.
Lexicon lexicon_for(const Lexicon& lexicon, Prior prior);

/// With a word that is known to be the answer, even if the lists lack or refuse it.
Lexicon with_answer(const Lexicon& lexicon, const Word& answer);

/// The lexicons that a stored file may have been made with, under the options that gave `lexicon`.
/// The first is that one.
std::vector<Lexicon> stored_forms_of(const Lexicon& lexicon);
Lexicon first_edition_of(const Lexicon& lexicon);

/// The chance that the answer is a word that the built-in lists lack, where `fitting` are theirs.
double unlisted_chance(const Lexicon& lexicon, const std::vector<Word>& fitting);

WordTest is_among(std::vector<Word> words);
Lexicon refusing(const Lexicon& lexicon, WordTest is_refused);
Lexicon ruling_out(const Lexicon& lexicon, WordTest is_ruled_out);

}  // namespace motus
