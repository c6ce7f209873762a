#include "motus/lexicon.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "motus/error.hpp"
#include "words/alphabet.hpp"
#include "words/answer_model.hpp"
#include "words/lexicon_parts.hpp"
#include "words/word.hpp"

namespace motus {
namespace {

using Parts = Lexicon::Parts;
using Source = Lexicon::Source;

// The index of the first word of a length that `is_before` is false for.
template <class Predicate>
std::size_t first_index(const Source& source, int length, Predicate is_before) {
  std::size_t low = 0;
  for (std::size_t high = source.count(length); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (is_before(source.word(length, middle))) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

std::pair<std::size_t, std::size_t> class_range(const Source& source, ClassKey key) {
  if (key.length < kMinLength || key.length > kMaxLength) return {0, 0};
  if (key.first_letter == '\0') return {0, source.count(key.length)};
  return {first_index(source, key.length, [&](const Word& w) { return w[0] < key.first_letter; }),
          first_index(source, key.length, [&](const Word& w) { return w[0] <= key.first_letter; })};
}

std::size_t class_size(const Source& source, ClassKey key) {
  const auto [first, last] = class_range(source, key);
  return last - first;
}

std::vector<Word> class_words(const Source& source, ClassKey key) {
  const auto [first, last] = class_range(source, key);
  std::vector<Word> words;
  words.reserve(last - first);
  source.for_each(key.length, first, last, [&](const Word& word, Tier) { words.push_back(word); });
  return words;
}

// The targets of a class that the list of guesses may lack, or hold back.
std::vector<Word> added_targets(const Parts& parts, ClassKey key) {
  // The built-in targets are all among the built-in guesses, and common.
  const bool are_built_in = parts.targets->is_built_in() && parts.guesses->is_built_in();
  if (parts.targets == parts.guesses || are_built_in) return {};
  return class_words(*parts.targets, key);
}

// Zero for a word that the list lacks.
std::vector<double> weights_in(const Source& source, const std::vector<Word>& words) {
  std::vector<double> values;
  values.reserve(words.size());
  Cursor cursor(source);
  for (const Word& word : words) {
    const std::optional<std::size_t> index = cursor.find(word);
    values.push_back(index ? source.weight(word.size(), *index) : 0);
  }
  return values;
}

bool refuses(const Parts& parts, const Word& word) {
  return parts.is_refused && parts.is_refused(word);
}

bool has_target(const Parts& parts, ClassKey key) {
  const auto holds_one = [&](const Source& source) {
    const auto [first, last] = class_range(source, key);
    for (std::size_t i = first; i < last; ++i) {
      const Word word = source.word(key.length, i);
      if (!refuses(parts, word) && parts.may_be_target(word)) return true;
    }
    return false;
  };
  return holds_one(*parts.targets) || (parts.all_targets && holds_one(*parts.guesses));
}

// One list gives all the weights, because two lists do not count in the same unit. The user's own
// frequencies come first, then the game's, then the built-in ones.
std::shared_ptr<const Source> source_of_weights(const Parts& parts) {
  for (const auto& source : {parts.guesses, parts.targets}) {
    if (source->has_weights() && !source->is_built_in()) return source;
  }
  if (parts.game || parts.guesses->is_built_in())
    return built_in_guesses(parts.game, parts.edition);
  if (parts.targets->is_built_in()) return built_in_targets({}, parts.edition);
  return parts.targets;
}

}  // namespace

std::optional<std::size_t> index_of(const Source& source, const Word& word) {
  const std::size_t index =
      first_index(source, word.size(), [&](const Word& w) { return comes_before(w, word); });
  if (index == source.count(word.size()) || source.word(word.size(), index) != word) return {};
  return index;
}

std::optional<std::size_t> Cursor::find(const Word& word) {
  const bool follows =
      next_ < source_.count(word.size()) && source_.word(word.size(), next_) == word;
  const std::optional<std::size_t> index = follows ? next_ : index_of(source_, word);
  if (index) next_ = *index + 1;
  return index;
}

Lexicon::Lexicon() : Lexicon(std::nullopt, std::nullopt) {}

Lexicon::Lexicon(WordList words) {
  const std::shared_ptr<const Source> source = make_source(std::move(words), {});
  parts_ = std::make_shared<Parts>(Parts{source, source});
}

Lexicon::Lexicon(std::optional<WordList> targets, std::optional<WordList> guesses)
    : Lexicon(std::move(targets), std::move(guesses), {}) {}

Lexicon::Lexicon(std::optional<WordList> targets, std::optional<WordList> guesses,
                 Alphabet alphabet) {
  Parts parts{.alphabet = std::move(alphabet)};
  if (targets) parts.targets = make_source(std::move(*targets), parts.alphabet);
  if (guesses) parts.guesses = make_source(std::move(*guesses), parts.alphabet);
  const std::string_view name = parts.alphabet.name();
  const bool has_built_in = name.empty() || name == "fr";
  if (!has_built_in && !targets && !guesses) throw Error("alphabet.needs_list", name);
  if (!targets) parts.targets = has_built_in ? built_in_targets() : parts.guesses;
  if (!guesses) parts.guesses = has_built_in ? built_in_guesses() : parts.targets;
  if (!guesses) parts.alphabet = parts.alphabet.borrowing(U"ÑÖ");  // As in cañon and maelström.
  parts_ = std::make_shared<Parts>(std::move(parts));
}

const Alphabet& Lexicon::alphabet() const { return parts_->alphabet; }

bool Lexicon::has_all_targets() const { return parts_->all_targets; }

std::vector<ClassKey> Lexicon::classes(Rules rules) const {
  const std::string letters = alphabet().letters();
  std::vector<ClassKey> keys;
  const auto add_if_held = [&](ClassKey key) {
    if (has_target(*parts_, key)) keys.push_back(key);
  };
  for (int length = kMinLength; length <= kMaxLength; ++length) {
    if (rules == Rules::wordle) {
      add_if_held({length, '\0'});
    } else {
      for (const char letter : letters) add_if_held({length, letter});
    }
  }
  return keys;
}

std::vector<Word> Lexicon::targets(ClassKey key) const {
  const Parts& parts = *parts_;
  std::vector<Word> words = parts.all_targets ? guesses(key) : class_words(*parts.targets, key);
  std::erase_if(
      words, [&](const Word& word) { return refuses(parts, word) || !parts.may_be_target(word); });
  return words;
}

std::vector<Word> Lexicon::guesses(ClassKey key) const {
  std::vector<Word> words;
  words.reserve(most_guesses(*this, key));
  for_each_guess(*this, key, [&](const Word& word, Use) { words.push_back(word); });
  return words;
}

std::size_t most_guesses(const Lexicon& lexicon, ClassKey key) {
  const Parts& parts = Parts::of(lexicon);
  return class_size(*parts.guesses, key) + class_size(*parts.targets, key);
}

std::size_t for_each_guess(const Lexicon& lexicon, ClassKey key,
                           const std::function<void(const Word&, Use)>& visit) {
  const Parts& parts = Parts::of(lexicon);
  std::size_t count = 0;
  const bool are_all_probes = vocabulary_of(lexicon) == Vocabulary::all;
  const auto visit_if_accepted = [&](const Word& word, Tier tier) {
    ++count;
    if (!refuses(parts, word)) visit(word, are_all_probes ? Use::probe : use_of(parts, word, tier));
  };
  const std::vector<Word> targets = added_targets(parts, key);
  auto target = targets.begin();
  const auto [first, last] = class_range(*parts.guesses, key);
  parts.guesses->for_each(key.length, first, last, [&](const Word& guess, Tier tier) {
    for (; target != targets.end() && !comes_before(guess, *target); ++target) {
      visit_if_accepted(*target, Tier::common);
      if (*target == guess) {
        ++target;
        return;
      }
    }
    visit_if_accepted(guess, tier);
  });
  for (; target != targets.end(); ++target) visit_if_accepted(*target, Tier::common);
  return count;
}

std::size_t Lexicon::count_targets(ClassKey key) const {
  const Parts& parts = *parts_;
  const bool is_one_list = !parts.all_targets || parts.targets == parts.guesses;
  if (!is_one_list || parts.is_refused || parts.is_ruled_out || parts.is_past)
    return targets(key).size();
  return class_size(*parts.targets, key);
}

bool Lexicon::accepts(const Word& word) const {
  return !word.empty() && !refuses(*parts_, word) &&
         (index_of(*parts_->guesses, word) || index_of(*parts_->targets, word));
}

bool Lexicon::is_target(const Word& word) const {
  const Parts& parts = *parts_;
  if (word.empty() || refuses(parts, word) || !parts.may_be_target(word)) return false;
  return index_of(*parts.targets, word) || (parts.all_targets && index_of(*parts.guesses, word));
}

bool Lexicon::has_weights() const { return source_of_weights(*parts_)->has_weights(); }

std::vector<double> Lexicon::weights(const std::vector<Word>& words) const {
  const std::shared_ptr<const Source> source = source_of_weights(*parts_);
  std::vector<double> found = weights_in(*source, words);
  double least = 0;
  for (const double weight : found) {
    if (weight > 0 && (least == 0 || weight < least)) least = weight;
  }
  // A word that was never counted is rare, not impossible. A game's weights stay whole numbers.
  const bool is_whole =
      source->is_built_in() && (parts_->game || parts_->edition != Edition::first);
  std::ranges::replace(found, 0.0, least > 0 && !is_whole ? least / 2 : 1);
  constexpr double kPastShare = 0.05;
  for (std::size_t i = 0; parts_->is_past && i < words.size(); ++i) {
    if (parts_->is_past(words[i])) found[i] *= kPastShare;
  }
  return found;
}

double unlisted_chance(const Lexicon& lexicon, const std::vector<Word>& fitting) {
  const Parts& parts = Parts::of(lexicon);
  if (!parts.guesses->is_built_in() || !source_of_weights(parts)->is_built_in()) return 0;
  const std::vector<double> weights = lexicon.weights(fitting);
  const double unlisted = AnswerModel::kUnlistedWeight * static_cast<double>(fitting.size());
  return fitting.empty() ? 1 : unlisted / std::accumulate(weights.begin(), weights.end(), unlisted);
}

}  // namespace motus
