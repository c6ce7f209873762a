#include "search/groups.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace motus {
namespace {

std::vector<Verdict> verdicts_on(const Word& target, std::span<const Word> guesses) {
  std::vector<Verdict> verdicts;
  for (const Word& guess : guesses) {
    verdicts.push_back(verdict(guess, target));
    if (guess == target) break;
  }
  return verdicts;
}

}  // namespace

std::vector<Group> groups_of(std::span<const Word> targets, std::span<const Word> guesses) {
  std::map<std::vector<Verdict>, std::vector<Word>> by_verdicts;
  for (const Word& target : targets) by_verdicts[verdicts_on(target, guesses)].push_back(target);
  std::vector<Group> groups;
  for (auto& [verdicts, words] : by_verdicts) {
    Group& group = groups.emplace_back(Group{.size = words.size()});
    group.words = std::move(words);
    for (std::size_t i = 0; i < verdicts.size(); ++i)
      group.rows.push_back({guesses[i], verdicts[i]});
  }
  std::ranges::stable_sort(groups, std::greater<>(), &Group::size);
  return groups;
}

double bits_of(std::span<const Word> opening, std::span<const Word> targets,
               std::span<const double> weights) {
  std::map<std::vector<Verdict>, double> shares;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (std::size_t i = 0; i < targets.size(); ++i)
    shares[verdicts_on(targets[i], opening)] += weights[i] / total;
  double bits = 0;
  for (const auto& [verdicts, share] : shares) bits -= share * std::log2(share);
  return std::max(bits, 0.0);
}

}  // namespace motus
