#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "game/daily_schedule.hpp"
#include "motus/daily.hpp"
#include "motus/files.hpp"
#include "motus/random.hpp"
#include "motus/text.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

// Those of the built-in guesses. A short list has too few words to guess with at another length.
constexpr Lengths kOwnListLengths{4, 12};

std::uint64_t seed_from(const std::string& text) {
  return std::stoull(digest_of(text), nullptr, 16);
}

std::vector<Word> all_words_to_draw(const Lexicon& lexicon, Lengths lengths, std::uint64_t seed) {
  std::vector<Word> words;
  for (const std::vector<Word>& group : words_to_draw(lexicon, lengths, seed))
    words.insert(words.end(), group.begin(), group.end());
  return words;
}

}  // namespace

DailyGame::DailyGame(Lexicon lexicon, Rules rules, std::optional<Lengths> lengths)
    : lexicon_(std::move(lexicon)), rules_(rules) {
  if (Lexicon::Parts::of(lexicon_).targets->is_built_in()) {
    const Lengths held = lengths.value_or(usual_lengths(lexicon_, rules));
    const std::optional<RealGame> real = real_game_of(lexicon_);
    if (!real && rules == Rules::motus && held.str() == "6") return;
    const std::string source =
        real ? std::string(info_of(*real).name) + "-" + held.str() : held.str();
    words_ = all_words_to_draw(lexicon_, held, seed_from(source));
    name_ = real || rules == Rules::motus ? source : "french-" + source;
  } else {
    // From the words alone, so that the file's name, order and encoding do not count.
    words_ = all_words_to_draw(lexicon_, lengths.value_or(kOwnListLengths), 0);
    const std::string source =
        "list-" + digest_of(join(lexicon_.alphabet().spell(words_), " ")).substr(0, 8);
    name_ = rules == Rules::motus ? source : "wordle-" + source;
  }
  Random(seed_from(name_)).shuffle(words_);
}

Word DailyGame::word_on(Date date) const {
  if (name_.empty()) return DailySchedule().word_on(date, Lexicon());
  const auto count = std::ssize(words_);
  return words_[(date.days % count + count) % count];
}

}  // namespace motus
