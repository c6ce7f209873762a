#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "fuzz.hpp"
#include "motus/list_reader.hpp"
#include "words/reader/packed_words.hpp"

namespace motus::fuzz {
namespace {

void check_fast_path(std::string_view input) {
  reader::PackedWords fast(input.size());
  std::string_view rest = input;
  fast.take_clean_lines(rest, input.size());
  reader::PackedWords plain(input.size());
  for (const std::string_view line : split_lines(input.substr(0, input.size() - rest.size()))) {
    const std::optional<Word> word = Word::parse(line);
    require(word.has_value(), "the fast path takes only words");
    plain.add(*word);
  }
  require(fast.by_length().words == plain.by_length().words, "the fast path folds alike");
}

void check_reading(const ListReading& reading) {
  const auto& [words, weights] = reading.list;
  require(!words.empty() || !reading.compounds.empty(), "an empty list is refused");
  require(std::ranges::adjacent_find(words, std::greater_equal<>()) == words.end(), "sorted");
  require(std::ranges::includes(words, reading.drawn), "what is drawn is accepted");
  require(weights.empty() || weights.size() == words.size(), "a weight a word");
  for (const double weight : weights) require(weight >= 0 && std::isfinite(weight), "weights");
  for (const Word& word : words) {
    require(reading.alphabet.parse(reading.alphabet.spell(word)) == word, "a word reads back");
  }
  require(reading.account.skipped.size() >=
              std::min(reading.account.skipped_count(), limits::kSkippedEntriesKept),
          "all accounted for");
  for (const SkippedEntry& entry : reading.account.skipped) require(entry.line > 0, "a line");
}

}  // namespace

MOTUS_FUZZ(list) {
  check_fast_path(input);
  // The size picks the options, so that the seeds stay ordinary files.
  static constexpr const char* kColumns[] = {"", "", "", "", "2", "mot", "all", "mots.2"};
  static constexpr std::optional<bool> kTold[] = {{}, {}, {}, true, false};
  static const std::array alphabets{Alphabet(),
                                    Alphabet(),
                                    Alphabet::named("auto"),
                                    Alphabet::named("auto"),
                                    Alphabet::named("de"),
                                    Alphabet::named("ru"),
                                    Alphabet::named("tr")};
  const std::size_t size = input.size();
  ListOptions options{kColumns[size % std::size(kColumns)], size % 3 == 0, kTold[size % 5],
                      kTold[size / 5 % 5], alphabets[size % alphabets.size()]};
  static constexpr const char* kWeights[] = {"", "", "", "2", "none"};
  static constexpr const char* kUses[] = {"", "used", "2=no"};
  options.weights_column = kWeights[size / 3 % std::size(kWeights)];
  if (size % 11 < std::size(kUses)) options.used_column = kUses[size % 11];
  // What follows a form feed is the .aff file.
  const std::string text(input.substr(0, input.find('\f')));
  if (text.size() < size) options.affixes = input.substr(text.size() + 1);
  const char* name = size / 8 % 2 == 0 ? "list.txt" : "list.csv";
  const auto reading = unless_refused(input, [&] { return parse_list(text, name, options); });
  if (!reading) return;
  check_reading(*reading);

  if (options.alphabet.name() == "auto") return;  // Its words may hold commas and quotes.
  std::string printed;
  for (const Word& word : reading->list.words) printed += options.alphabet.spell(word) + "\n";
  require(printed.empty() ||
              parse_list(printed, "list.txt", {.alphabet = options.alphabet}).list.words ==
                  reading->list.words,
          "a printed list reads back");
}

}  // namespace motus::fuzz
