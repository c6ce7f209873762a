#include "assignment/case_search.hpp"

#include <algorithm>
#include <bitset>

#include "motus/teach/assignment/mistakes.hpp"

namespace motus::teach {
namespace {

// A bit for each two of the programs: the right one and the mistaken ones.
using Duels = std::bitset<128>;

constexpr int kSampledPairs = 2000;
constexpr int kSearchRounds = 10;

Duels duels_settled(const WordPair& pair) {
  std::vector<std::string> answers;
  for (const Mistake& rule : verdict_rules())
    answers.push_back(rule.verdict(pair.guess.view(), pair.target.view()));
  Duels settled;
  std::size_t duel = 0;
  for (std::size_t a = 0; a < answers.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) settled[duel++] = answers[a] != answers[b];
  }
  return settled;
}

// Greedy set cover over a sample. Returns the duels that are still open.
Duels cover(Duels open, const std::vector<Word>& words, Random& random,
            std::vector<WordPair>& chosen) {
  std::vector<std::pair<WordPair, Duels>> sample;
  for (int i = 0; i < kSampledPairs; ++i) {
    const WordPair pair{random.pick(words), random.pick(words)};
    sample.emplace_back(pair, duels_settled(pair));
  }
  while (true) {
    const auto& [pair, settled] = *std::ranges::max_element(
        sample, {}, [&](const auto& entry) { return (entry.second & open).count(); });
    if ((settled & open).none()) return open;
    chosen.push_back(pair);
    open &= ~settled;
  }
}

void extend_pattern(const std::string& start, int length, int letters,
                    std::vector<WordPair>& pairs) {
  if (std::ssize(start) == 2L * length) {
    pairs.push_back({Word(start.substr(0, length)), Word(start.substr(length))});
    return;
  }
  const int named = start.empty() ? 0 : std::ranges::max(start) - 'A' + 1;
  for (int letter = 0; letter < std::min(named + 1, letters); ++letter) {
    extend_pattern(start + static_cast<char>('A' + letter), length, letters, pairs);
  }
}

}  // namespace

std::vector<WordPair> telling_pairs(const std::vector<Word>& words,
                                    const std::vector<Word>& reserve, Random& random) {
  const std::size_t programs = verdict_rules().size();
  Duels open = ~(~Duels() << (programs * (programs - 1) / 2));
  std::vector<WordPair> chosen;
  for (const std::vector<Word>* source : {&words, &reserve}) {
    for (int round = 0; round < kSearchRounds && open.any(); ++round) {
      open = cover(open, *source, random, chosen);
    }
  }
  return chosen;
}

std::vector<WordPair> every_pattern(int length, int letters) {
  std::vector<WordPair> pairs;
  extend_pattern("", length, letters, pairs);
  return pairs;
}

}  // namespace motus::teach
