#include "search/exact/families.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace motus::exact {

Families::Families(const Puzzle& puzzle, std::span<const WordId> words)
    : starts_(words.size() + 1), largest_(words.size()) {
  std::vector<std::pair<Target, std::uint32_t>> members;
  std::vector<std::pair<Word, Target>> masked(words.size());
  for (int position = puzzle.skip(); position < puzzle.key().length; ++position) {
    for (std::size_t target = 0; target < masked.size(); ++target) {
      std::string letters = puzzle.word(words[target]).str();
      letters[position] = 'A';
      masked[target] = {Word::unchecked(letters), static_cast<Target>(target)};
    }
    std::sort(masked.begin(), masked.end());
    for (auto first = masked.begin(), last = first; first != masked.end(); first = last) {
      while (last != masked.end() && last->first == first->first) ++last;
      const auto size = static_cast<std::uint8_t>(last - first);
      if (size <= 2) continue;
      for (const auto& [pattern, target] : std::span(first, last)) {
        members.emplace_back(target, sizes_.size());
        largest_[target] = std::max(largest_[target], size);
      }
      sizes_.push_back(size);
    }
  }
  std::sort(members.begin(), members.end());
  for (const auto& [target, family] : members) {
    ++starts_[target + 1];
    families_.push_back(family);
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

std::vector<std::vector<Target>> Families::among(Targets targets, int fewest) const {
  thread_local std::vector<std::uint8_t> memory;  // Zero between two calls.
  if (memory.size() < sizes_.size()) memory.resize(sizes_.size());
  std::uint8_t* counts = memory.data();
  const auto for_each_member = [&](auto visit) {
    for (const Target target : targets) {
      if (largest_[target] <= fewest) continue;
      for (std::uint32_t i = starts_[target]; i < starts_[target + 1]; ++i) {
        visit(families_[i], target);
      }
    }
  };
  std::vector<std::uint32_t> large;
  for_each_member([&](std::uint32_t family, Target) {
    if (counts[family]++ == fewest) large.push_back(family);
  });
  std::ranges::stable_sort(large, std::greater<>(), [&](auto family) { return counts[family]; });
  std::vector<std::vector<Target>> found(large.size());
  for (std::size_t i = 0; i < large.size(); ++i) found[i].reserve(counts[large[i]]);
  if (!large.empty()) {
    for_each_member([&](std::uint32_t family, Target target) {
      if (counts[family] <= fewest) return;
      found[std::ranges::find(large, family) - large.begin()].push_back(target);
    });
  }
  for_each_member([&](std::uint32_t family, Target) { counts[family] = 0; });
  return found;
}

}  // namespace motus::exact
