#include "solve/exact/search.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <string>
#include <unordered_set>

#include "solve/exact/parts.hpp"

namespace motus::exact {
namespace {

using Stage = Knowledge::Stage;

// Valid until the thread's next call.
Cache::Key key_of(const Problem& problem) {
  thread_local std::vector<std::uint16_t> key;
  key.assign(problem.targets.begin(), problem.targets.end());
  // Each guess rules out a target, so more tries than targets make no difference.
  key.push_back(static_cast<std::uint16_t>(std::min(problem.tries, problem.size())));
  if (problem.clues != nullptr) {
    static_assert(std::has_unique_object_representations_v<Clues> && sizeof(Clues) % 2 == 0);
    key.resize(key.size() + sizeof(Clues) / 2);
    std::memcpy(&key[key.size() - sizeof(Clues) / 2], problem.clues, sizeof(Clues));
  }
  return key;
}

// The most collisions that leave a guess's floor below `limit`; negative if none does.
int collisions_below(const Problem& problem, bool is_target, Cost limit) {
  const Cost base = floor_of_guess(problem.size(), 0, is_target, problem.tries);
  if (base >= limit) return -1;
  const Cost each = floor_of_guess(problem.size(), 1, is_target, problem.tries) - base;
  // A guess that leaves one part gets nowhere.
  return static_cast<int>(std::min<Cost>((limit - 1 - base) / each, problem.size() - 2));
}

std::u16string_view as_text(const std::vector<Target>& labels) {
  return {reinterpret_cast<const char16_t*>(labels.data()), labels.size()};
}

}  // namespace

// The order of the search: lowest floor first, then targets, then the table's order.
struct Search::Candidate {
  Cost floor;
  bool outsider;
  Column column;

  friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

Search::Search(const Puzzle& puzzle, const SplitTable& table, std::size_t width,
               std::size_t cache_bytes, std::function<void()> poll)
    : puzzle_(puzzle), table_(table), width_(width), poll_(std::move(poll)), cache_(cache_bytes) {
  if (puzzle.hard()) legal_.emplace(puzzle, table);
}

Knowledge Search::solve(const Problem& problem, Cost limit) {
  return search(problem, glance(problem), limit);
}

// What needs no scan of the guesses: the size, the targets as guesses, and the cache.
Knowledge Search::glance(const Problem& problem) {
  Knowledge known = knowledge_from_size(problem);
  const int size = problem.size();
  if (size <= 2) return {known.cost, table_.column_of_target(problem.targets[0]), 2, Stage::solved};
  if (problem.tries < 2) return known;

  // A target that tells all the others apart costs 2n - 1. Nothing else costs less than 2n, which
  // a target that leaves one pair reaches.
  constexpr int kRarelyThatEasy = 24;
  if (size <= kRarelyThatEasy && size <= known.most_parts + 1) {
    int allowed = problem.tries > 2 ? 1 : 0;
    for (const Target target : problem.targets) {
      const Column column = table_.column_of_target(target);
      const int collisions = table_.collisions(problem.targets, column, allowed);
      if (collisions > allowed) continue;
      known = {2 * size - 1 + collisions, column, known.most_parts, Stage::solved};
      if (collisions == 0) break;
      allowed = 0;
    }
    if (known.solved()) return known;
    known.cost = std::max(known.cost, Cost{2} * size);
  }
  if (const std::optional<Knowledge> cached = cache_.find(key_of(problem))) known.merge(*cached);
  return known;
}

// Finds the guess with the lowest floor, which bounds the position; or that none is below `limit`.
Knowledge Search::scan(const Problem& problem, Knowledge known, Cost limit) {
  if (known.stage != Stage::bounded || known.cost >= limit || problem.tries < 1) return known;
  Candidate leader{limit, false, 0};
  for (const Target target : problem.targets) {
    const Column column = table_.column_of_target(target);
    const int allowed = collisions_below(problem, true, std::min(limit, leader.floor + 1));
    const int collisions = table_.collisions(problem.targets, column, allowed);
    if (collisions > allowed) continue;
    const Cost floor = floor_of_guess(problem.size(), collisions, true, problem.tries);
    leader = std::min(leader, {floor, false, column});
  }
  // A target met here is taken for an outsider, whose floor is higher, and so cannot qualify.
  scan_table(problem, collisions_below(problem, false, leader.floor),
             [&](Column column, int count) {
               leader = {floor_of_guess(problem.size(), count, false, problem.tries), true, column};
               return count - 1;
             });

  known.cost = std::max(known.cost, leader.floor);
  if (leader.floor < limit) {
    known.stage = Stage::scanned;
    known.guess = leader.column;
  }
  if (problem.tries > 2) {
    const Cost most_parts = std::max(Cost{3} * problem.size() - leader.floor, Cost{2});
    known.most_parts = static_cast<std::uint16_t>(std::min<Cost>(known.most_parts, most_parts));
  }
  return remember(problem, known);
}

Knowledge Search::search(const Problem& problem, Knowledge known, Cost limit) {
  // Step 1. Bound the position.
  known = scan(problem, known, limit);
  if (known.solved() || known.cost >= limit) return known;
  if (problem.tries < 1) return solve_without_tries(problem, limit);
  assert(known.stage == Stage::scanned);

  // Step 2. Try the guess with the lowest floor. In a small position it usually meets the bound.
  const Problem bounded{problem.targets, problem.tries, problem.clues, known.most_parts};
  const Column leader = known.guess;
  Column best_guess = leader;
  const Cost leader_cost = cost_with(bounded, leader, limit);
  Cost best = std::min(leader_cost, limit);

  // Step 3. If that guess loses a word, a family may be to blame that no guess can save.
  if (leader_cost >= kLoss && width_ == kFullWidth && holds_lost_family(bounded)) {
    return remember(problem, {kLoss, leader, known.most_parts, Stage::scanned});
  }

  // Step 4. Try the others whose floor is below the best cost. Of those that split the targets
  // alike the first is enough, except in hard mode, where they leave different clues.
  if (best > known.cost) {
    std::unordered_set<std::u16string> splits_tried;
    std::vector<Target> labels(problem.size());
    std::size_t tried = 0;
    for (const Candidate& candidate : candidates(bounded, best)) {
      if (best <= std::max(candidate.floor, known.cost)) break;
      const int count = table_.number_parts(problem.targets, candidate.column, labels.data());
      if (problem.clues == nullptr && !splits_tried.emplace(as_text(labels)).second) continue;
      if (candidate.column != leader) {
        Parts parts(*this, bounded, candidate.column, labels, count);
        if (const Cost cost = solve_parts(parts, best); cost < best) {
          best = cost;
          best_guess = candidate.column;
        }
      }
      if (++tried == width_) break;
    }
  }
  assert(best >= known.cost);
  return remember(
      problem, {best, best_guess, known.most_parts, best < limit ? Stage::solved : Stage::scanned});
}

// The game is lost whatever is played, so only the number of guesses is left to minimise.
Knowledge Search::solve_without_tries(const Problem& problem, Cost limit) {
  const Cost losses = problem.size() * kLoss;
  Knowledge known =
      solve({problem.targets, problem.size(), problem.clues, problem.most_parts}, limit - losses);
  known.cost += losses;
  return known;
}

std::vector<Search::Candidate> Search::candidates(const Problem& problem, Cost limit) const {
  std::vector<Candidate> found;
  const auto add = [&](Column column, int collisions, bool is_target) {
    const Cost floor = floor_of_guess(problem.size(), collisions, is_target, problem.tries);
    found.push_back({floor, !is_target, column});
  };
  const int for_targets = collisions_below(problem, true, limit);
  for (const Target target : problem.targets) {
    const Column column = table_.column_of_target(target);
    const int collisions = table_.collisions(problem.targets, column, for_targets);
    if (collisions <= for_targets) add(column, collisions, true);
  }
  const int allowed = collisions_below(problem, false, limit);
  scan_table(problem, allowed, [&](Column column, int collisions) {
    if (!table_.is_among(column, problem.targets)) add(column, collisions, false);
    return allowed;
  });
  std::sort(found.begin(), found.end());
  return found;
}

// A family is the targets that differ in one position only. If it cannot be won alone, neither can
// the position; and it recurs in many positions, so that its answer is mostly in the cache.
bool Search::holds_lost_family(const Problem& problem) {
  std::vector<std::pair<Word, Target>> masked(problem.size());
  std::vector<Target> family;
  for (int position = puzzle_.skip(); position < puzzle_.key().length; ++position) {
    std::ranges::transform(problem.targets, masked.begin(), [&](Target target) {
      std::string letters = puzzle_.word(table_.word_of_target(target)).str();
      letters[position] = 'A';
      return std::pair(Word::unchecked(letters), target);
    });
    std::sort(masked.begin(), masked.end());
    for (auto member = masked.begin(); member != masked.end();) {
      family.clear();
      for (const Word pattern = member->first;
           member != masked.end() && member->first == pattern;) {
        family.push_back(member++->second);
      }
      if (std::ssize(family) > problem.tries && family.size() < problem.targets.size() &&
          solve({family, problem.tries, problem.clues, problem.most_parts}, kLoss).cost >= kLoss) {
        return true;
      }
    }
  }
  return false;
}

// From cheap bounds to dear ones, stopping as soon as they add up to the limit.
Cost Search::bound_parts(Parts& parts, Cost limit) {
  for (Parts::Open& part : parts.open()) {
    if (parts.floor() >= limit) break;
    parts.learn(part, glance(part.problem));
  }
  for (Parts::Open& part : parts.open()) {
    if (parts.floor() >= limit) break;
    parts.learn(part, scan(part.problem, part.known, parts.limit_for(part, limit)));
  }
  return parts.floor();
}

Cost Search::solve_parts(Parts& parts, Cost limit) {
  poll_();
  if (limit >= kLoss) {
    // Only a loss can refute the guess, and the largest parts are where losses are.
    std::ranges::reverse(parts.open());
  } else {
    bound_parts(parts, limit);
  }
  for (Parts::Open& part : parts.open()) {
    if (parts.floor() >= limit) break;
    if (limit >= kLoss) parts.learn(part, glance(part.problem));
    parts.learn(part, search(part.problem, part.known, parts.limit_for(part, limit)));
  }
  return parts.floor();
}

Cost Search::cost_with(const Problem& problem, Column guess, Cost limit) {
  std::vector<Target> labels(problem.size());
  const int count = table_.number_parts(problem.targets, guess, labels.data());
  Parts parts(*this, problem, guess, labels, count);
  return solve_parts(parts, limit);
}

Cost Search::floor_with(const Problem& problem, Column guess, Cost limit) {
  std::vector<Target> labels(problem.size());
  const int count = table_.number_parts(problem.targets, guess, labels.data());
  Parts parts(*this, problem, guess, labels, count);
  return bound_parts(parts, limit);
}

void Search::scan_table(const Problem& problem, int allowed,
                        const std::function<int(Column, int)>& found) const {
  if (allowed < 0) return;
  poll_();
  if (legal_) {
    const ColumnSet legal = legal_->under(*problem.clues);
    table_.scan(problem.targets, &legal, allowed, found);
  } else {
    table_.scan(problem.targets, nullptr, allowed, found);
  }
}

Knowledge Search::remember(const Problem& problem, const Knowledge& knowledge) {
  cache_.learn(key_of(problem), knowledge);
  return knowledge;
}

}  // namespace motus::exact
