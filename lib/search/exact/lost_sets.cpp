#include "search/exact/lost_sets.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include "words/letters.hpp"

namespace motus::exact {

LostSets::LostSets(const Puzzle& puzzle, const SplitTable& table)
    : usualness_(table.target_count()) {
  const auto word_of = [&](std::size_t target) -> const Word& {
    return puzzle.word(table.word_of_target(static_cast<Target>(target)));
  };
  std::array<int, kMaxSymbols> uses{};
  for (std::size_t target = 0; target < usualness_.size(); ++target) {
    for (const char letter : word_of(target)) ++uses[letter_index(letter)];
  }
  for (std::size_t target = 0; target < usualness_.size(); ++target) {
    const auto uses_of = [&](char letter) { return uses[letter_index(letter)]; };
    usualness_[target] = uses_of(std::ranges::min(word_of(target), {}, uses_of));
  }
}

Cost LostSets::lost_within(Targets targets, Cost enough) const {
  const std::shared_lock lock(mutex_);
  if (sets_.empty()) return 0;
  std::vector<bool> held(usualness_.size());
  for (const Target target : targets) held[target] = true;
  Cost most = 0;
  for (const auto& [lost, set] : sets_) {
    if (lost <= most || set.size() > targets.size()) continue;
    if (std::ranges::all_of(set, [&](Target target) -> bool { return held[target]; })) most = lost;
    if (most >= enough) break;
  }
  return most;
}

void LostSets::add(Targets targets, Cost lost) {
  constexpr std::size_t kMostSets = 16384;  // Each look-up goes through them all.
  const std::scoped_lock lock(mutex_);
  if (sets_.size() < kMostSets)
    sets_.emplace_back(lost, std::vector(targets.begin(), targets.end()));
}

std::vector<Target> LostSets::most_usual(Targets targets, std::size_t count) const {
  std::vector<Target> usual(targets.begin(), targets.end());
  std::ranges::stable_sort(usual, std::greater<>(),
                           [&](Target target) { return usualness_[target]; });
  usual.resize(count);
  std::ranges::sort(usual);
  return usual;
}

}  // namespace motus::exact
