#include "search/exact/parts.hpp"

#include <algorithm>
#include <cassert>

namespace motus::exact {

CacheEntry bound_from_size(const SplitTable& table, const Problem& problem) {
  const Targets targets = problem.targets;
  const int most_parts = std::min(problem.most_parts, problem.size());
  const Targets collisions = targets.subspan(most_parts);
  return {cost_without_collisions(problem.size(), table.weight_of(targets),
                                  table.weight_of(targets[0]), problem.tries) +
              table.weight_of(collisions) +
              std::ssize(collisions) * collision_surcharge(problem.tries),
          0, static_cast<std::uint16_t>(most_parts)};
}

const Split& Split::by(Guess guess) {
  guess_ = guess;
  count_ = scanner_.table().number_parts(problem_.targets, guess, labels_.data());
  assert(count_ <= problem_.most_parts);
  return *this;
}

bool Split::is_new() {
  if (problem_.clues != nullptr) return true;
  std::u16string key(labels_.begin(), labels_.end());
  // Of two targets that split alike, the heavier comes first and is the better guess.
  return seen_.insert(std::move(key)).second;
}

Parts::Parts(const Split& split) : grouped_(split.labels_.size()) {
  const Problem& problem = split.problem_;
  const SplitTable& table = split.scanner_.table();
  const std::span<const Target> labels = split.labels_;
  const int count = split.count_;
  thread_local std::vector<int> bounds;
  bounds.assign(count + 1, 0);
  int* ends = bounds.data();
  for (const Target label : labels) ++ends[label + 1];
  std::size_t open_count = 0;
  for (int label = 0; label < count; ++label) {
    open_count += ends[label + 1] > 2 ? 1 : 0;
    ends[label + 1] += ends[label];
  }
  for (std::size_t i = 0; i < labels.size(); ++i) grouped_[ends[labels[i]]++] = problem.targets[i];

  // Each part counts at first as if its heaviest target were next, and told the others apart.
  const Cost weight = table.weight_of(problem.targets);
  const Cost winning = table.weight_among(split.guess_, problem.targets);
  lower_bound_ = cost_without_collisions(problem.size(), weight, winning, problem.tries) + weight +
                 (problem.size() - count) * collision_surcharge(problem.tries);
  open_.reserve(open_count);
  if (problem.clues != nullptr) clues_.reserve(open_count);
  for (int label = 0, start = 0; label < count; start = ends[label++]) {
    const int size = ends[label] - start;
    const Cost heaviest = table.weight_of(grouped_[start]);
    lower_bound_ -= heaviest;
    if (size <= 2) continue;
    Problem part{Targets(grouped_).subspan(start, size), problem.tries - 1, nullptr,
                 problem.most_parts};
    if (problem.clues != nullptr) {
      const Puzzle& puzzle = split.scanner_.puzzle();
      const Word& word = puzzle.word(table.word_of_guess(split.guess_));
      const Word& target = puzzle.word(table.word_of_target(part.targets.front()));
      clues_.emplace_back(*problem.clues).add({word, verdict(word, target)});
      part.clues = &clues_.back();
    }
    open_.push_back({part, bound_from_size(table, part)});
    if (size <= part.most_parts) continue;
    lower_bound_ +=
        open_.back().known.cost -
        cost_without_collisions(size, table.weight_of(part.targets), heaviest, part.tries);
  }
  std::ranges::sort(open_, {}, [](const Open& part) { return part.problem.size(); });
}

}  // namespace motus::exact
