#include "search/exact/hard_win_search.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <iterator>
#include <ranges>
#include <utility>

namespace motus::exact {
namespace {

SharedCore core_of(const Problem& problem, std::vector<Target> targets) {
  assert(std::ssize(targets) > problem.tries);
  return std::make_shared<const LostCore>(
      LostCore{std::move(targets), problem.tries, *problem.clues});
}

}  // namespace

std::optional<Guess> HardWinSearch::winning_guess(const Problem& problem) {
  const Outcome outcome = solve(problem);
  return outcome.core ? std::nullopt : std::optional(outcome.guess);
}

HardWinSearch::Outcome HardWinSearch::solve(const Problem& problem) {
  assert(problem.clues != nullptr && problem.tries >= 2);
  if (problem.size() <= problem.tries) return {nullptr, table_.guess_of_target(problem.targets[0])};
  if (problem.tries == 2) return solve_in_two(problem);
  if (const std::optional<CacheEntry> won = wins_.find(problem)) return {nullptr, won->guess};
  if (SharedCore core = cores_.find(problem)) return {std::move(core)};
  if (SharedCore core = lost_family(problem)) return {std::move(core)};

  Outcome outcome = try_guesses(problem);
  if (outcome.core) {
    cores_.add(outcome.core);
  } else {
    wins_.learn(problem, {0, outcome.guess, 0, CacheEntry::Status::solved});
  }
  return outcome;
}

// A guess must tell all the targets apart. If none does, targets are dropped, many and then one at
// a time, as long as none does.
HardWinSearch::Outcome HardWinSearch::solve_in_two(const Problem& problem) const {
  const auto guess_for = [&](Targets targets) {
    return scanner_.first_that_tells_apart({targets, 2, problem.clues, problem.most_parts});
  };
  if (const std::optional<Guess> guess = guess_for(problem.targets)) return {nullptr, *guess};

  constexpr std::size_t kSmallestCore = 3;
  std::vector<Target> core(problem.targets.begin(), problem.targets.end());
  std::vector<Target> fewer;
  for (std::size_t step = (core.size() + 2) / 3; step > 0; step = step > 1 ? (step + 1) / 2 : 0) {
    for (std::size_t first = 0; first < core.size() && core.size() >= kSmallestCore + step;) {
      fewer = core;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + step, fewer.size()));
      if (guess_for(fewer)) {
        first += step;
      } else {
        core.swap(fewer);
      }
    }
  }
  return {core_of(problem, std::move(core))};
}

HardWinSearch::Outcome HardWinSearch::try_guesses(const Problem& problem) {
  // A heap, since most positions are won by one of their first guesses.
  std::vector<Priority> heap = priorities(problem);
  std::ranges::make_heap(heap, std::greater<>());
  GuessSet open(table_.all_guesses().size());
  for (const Priority& priority : heap) add_guess(open, std::get<Guess>(priority));
  const auto is_refuted = [&](const Priority& next) {
    return !has_guess(open, std::get<Guess>(next));
  };

  Split split(scanner_, problem);
  std::vector<Target> core;
  for (std::size_t open_count = heap.size(); open_count > 0; heap.pop_back()) {
    if (2 * open_count < heap.size()) {
      std::erase_if(heap, is_refuted);
      std::ranges::make_heap(heap, std::greater<>());
    }
    std::ranges::pop_heap(heap, std::greater<>());
    if (is_refuted(heap.back())) continue;
    const Guess guess = std::get<Guess>(heap.back());
    const SharedCore reason = refute(split.by(guess));
    if (!reason) return {nullptr, guess};
    open_count -= strike_out(problem, *reason, open);
    assert(is_refuted(heap.back()));
    std::vector<Target> both;
    std::ranges::set_union(core, reason->targets, std::back_inserter(both));
    core = std::move(both);
  }
  return {core_of(problem, std::move(core))};
}

SharedCore HardWinSearch::lost_family(const Problem& problem) {
  for (const std::vector<Target>& family : families_.among(problem.targets, problem.tries)) {
    if (family.size() == problem.targets.size()) continue;
    SharedCore core = solve({family, problem.tries, problem.clues, problem.most_parts}).core;
    if (core) return core;
  }
  return nullptr;
}

// Every part gets the quick tests before any is searched, the largest first.
SharedCore HardWinSearch::refute(const Split& split) {
  scanner_.poll();
  Parts parts(split);
  const auto first_core = [&](int fewest_tries, auto test) -> SharedCore {
    for (const Parts::Open& part : std::views::reverse(parts.open())) {
      if (part.problem.size() <= part.problem.tries || part.problem.tries < fewest_tries) break;
      if (SharedCore core = test(part.problem)) return core;
    }
    return nullptr;
  };
  SharedCore core = first_core(3, [&](const Problem& part) { return cores_.find(part); });
  if (!core) core = first_core(3, [&](const Problem& part) { return lost_family(part); });
  if (!core) core = first_core(2, [&](const Problem& part) { return solve(part).core; });
  return core;
}

// Takes out of `guesses` those that the core refutes. Returns how many they are.
std::size_t HardWinSearch::strike_out(const Problem& problem, const LostCore& core,
                                      GuessSet& guesses) const {
  const Puzzle& puzzle = scanner_.puzzle();
  const Word& target = puzzle.word(table_.word_of_target(core.targets[0]));
  const auto leaves_clues = [&](Guess guess) {
    const Word& word = puzzle.word(table_.word_of_guess(guess));
    Clues clues = *problem.clues;
    clues.add({word, verdict(word, target)});
    return clues.imply(core.clues);
  };
  const bool has_clues = problem.clues->imply(core.clues);
  std::size_t count = 0;
  for (const Guess guess : table_.that_keep_together(core.targets, guesses)) {
    if (!has_clues && !leaves_clues(guess)) continue;
    remove_guess(guesses, guess);
    ++count;
  }
  return count;
}

// The legal guesses that split the targets, by their collisions. But those that tell the most also
// find the common letters of families. So where a wrong guess is slow to refute, those that best
// break up the largest families come first.
std::vector<HardWinSearch::Priority> HardWinSearch::priorities(const Problem& problem) const {
  constexpr int kManyTries = 5;
  constexpr int kManyTargets = 60;
  constexpr std::size_t kLargestFamilies = 24;
  std::vector<std::int64_t> dangers;
  if (problem.tries >= kManyTries && problem.size() > kManyTargets) {
    const auto danger_of = [](std::int64_t together) {
      return together * together * together * together;
    };
    dangers.resize(table_.guess_count());
    const auto families = families_.among(problem.targets, problem.tries);
    for (std::size_t i = 0; i < std::min(families.size(), kLargestFamilies); ++i) {
      const Problem family{families[i], problem.tries, problem.clues, problem.most_parts};
      scanner_.scan(family, family.size() - 2, [&](Guess guess, int collisions) {
        dangers[guess] += danger_of(collisions + 1) - danger_of(family.size());
        return family.size() - 2;
      });
    }
  }
  std::vector<Priority> all;
  scanner_.scan(problem, problem.size() - 2, [&](Guess guess, int collisions) {
    all.emplace_back(dangers.empty() ? 0 : dangers[guess], collisions, guess);
    return problem.size() - 2;
  });
  return all;
}

}  // namespace motus::exact
