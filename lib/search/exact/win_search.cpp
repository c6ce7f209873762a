#include "search/exact/win_search.hpp"

#include <algorithm>
#include <functional>
#include <ranges>

namespace motus::exact {
namespace {

// Where a proof of loss is long enough to be kept, and used for other positions.
bool is_large_with_three_tries(const Problem& problem) {
  constexpr int kLarge = 100;
  return problem.tries == 3 && problem.size() >= kLarge && problem.clues == nullptr;
}

CacheEntry won_at(Cost level, Guess guess, int most_parts) {
  return {level, guess, static_cast<std::uint16_t>(most_parts), CacheEntry::Status::solved};
}

CacheEntry not_below(Cost level, int most_parts) {
  return {level, 0, static_cast<std::uint16_t>(most_parts)};
}

}  // namespace

WinSearch::WinSearch(const Scanner& scanner, std::size_t cache_bytes)
    : scanner_(scanner),
      cache_bytes_(scanner.is_restricted() ? cache_bytes / 2 : cache_bytes),
      cache_(cache_bytes_),
      lost_in_three_(scanner.puzzle(), scanner.table()) {
  if (!scanner.is_restricted()) return;
  relaxed_ = std::make_unique<WinSearch>(relaxed_scanner_.emplace(scanner.relaxed()), cache_bytes_);
}

// More guesses may make more parts.
Problem WinSearch::relaxed(Problem problem) const {
  problem.most_parts = scanner_.table().parts_of_all(0);
  return problem;
}

CacheEntry WinSearch::solve_restricted(const Problem& problem, Cost limit) {
  CacheEntry known = cache_.find(problem).value_or(not_below(0, problem.most_parts));
  if (known.solved() || known.cost >= limit) return known;
  if (relaxed_->solve(relaxed(problem), limit).cost >= kLoss) known.cost = kLoss;
  while (!known.solved() && known.cost < limit) known = try_level(problem, known.cost);
  cache_.learn(problem, known);
  return known;
}

const Families& WinSearch::families() {
  std::call_once(families_made_,
                 [&] { families_.emplace(scanner_.puzzle(), scanner_.table().target_words()); });
  return *families_;
}

// With few targets, name them in turn. With two tries, a guess must tell all the targets apart.
std::optional<CacheEntry> WinSearch::decide_at_once(const Problem& problem) const {
  const int parts = problem.most_parts;
  if (problem.size() <= problem.tries) {
    return won_at(0, scanner_.table().guess_of_target(problem.targets[0]), parts);
  }
  if (problem.tries > 2) return std::nullopt;
  const auto guess = problem.tries == 2 ? scanner_.first_that_tells_apart(problem) : std::nullopt;
  return guess ? won_at(0, *guess, parts) : not_below(kLoss, parts);
}

// The search of hard mode has no widths. A large position can take it long, so that waits for the
// last level.
CacheEntry WinSearch::solve_in_hard_mode(const Problem& problem, Cost limit) {
  constexpr int kSmall = 100;
  const Cost level = problem.size() <= kSmall ? 0 : kLevels - 1;
  if (level >= limit) return not_below(level, problem.most_parts);
  std::call_once(hard_made_, [&] { hard_.emplace(scanner_, families(), cache_bytes_); });
  const std::optional<Guess> guess = hard_->winning_guess(problem);
  return guess ? won_at(level, *guess, problem.most_parts) : not_below(kLoss, problem.most_parts);
}

int WinSearch::most_parts_of(const Problem& problem) const {
  int fewest_collisions = problem.size() - 1;
  scanner_.scan(problem, fewest_collisions - 1, [&](Guess, int collisions) {
    fewest_collisions = collisions;
    return collisions - 1;
  });
  return problem.size() - fewest_collisions;
}

CacheEntry WinSearch::solve(const Problem& problem, Cost limit) {
  if (const std::optional<CacheEntry> decided = decide_at_once(problem)) return *decided;
  if (relaxed_) return solve_restricted(problem, limit);
  if (problem.clues != nullptr) return solve_in_hard_mode(problem, limit);
  CacheEntry known = cache_.find(problem).value_or(not_below(0, 0));
  if (known.solved() || known.cost >= limit) return known;
  if (limit == kLevels && is_large_with_three_tries(problem) && loses_usual_targets(problem)) {
    return not_below(kLoss, problem.most_parts);
  }
  if (known.most_parts == 0) {
    known = holds_lost_family(problem) ? not_below(kLoss, problem.most_parts)
                                       : not_below(0, most_parts_of(problem));
  }
  const Problem bounded{problem.targets, problem.tries, problem.clues, known.most_parts};
  while (!known.solved() && known.cost < limit) known = try_level(bounded, known.cost);
  if (known.cost >= kLoss && is_large_with_three_tries(problem))
    lost_in_three_.add(problem.targets);
  cache_.learn(problem, known);
  return known;
}

// A subset is quicker to refute, and is found again in more positions.
bool WinSearch::loses_usual_targets(const Problem& problem) {
  constexpr int kFewest = 160;
  for (int count = kFewest; count < problem.size(); count += count / 2) {
    const std::vector<Target> usual = lost_in_three_.most_usual(problem.targets, count);
    Problem subset{usual, problem.tries, nullptr, problem.most_parts};
    subset.most_parts = most_parts_of(subset);
    if (try_every_guess_of_three(subset).solved()) continue;
    lost_in_three_.add(usual);
    return true;
  }
  return false;
}

CacheEntry WinSearch::try_level(const Problem& problem, Cost level) {
  const std::size_t width = kWidths[level];
  const bool is_quick_to_settle = problem.tries == 3 && !relaxed_;
  if (width == Scanner::kAll && is_quick_to_settle) return try_every_guess_of_three(problem);
  Split split(scanner_, problem);
  std::size_t tried = 0;
  bool proven = true;
  // Guesses that split alike, or plainly lose, take no place in the width. So more may be needed.
  for (std::size_t most = 4 * width;; most *= 8) {
    const std::vector<Guess> guesses = likely_guesses(problem, most, problem.size() - 2);
    for (const Guess guess : guesses) {
      split.by(guess);
      if (!split.is_new()) continue;
      Parts parts(split);
      if (plainly_loses(parts)) continue;
      if (++tried > width && width != Scanner::kAll)
        return not_below(level + 1, problem.most_parts);
      const Cost needed = level_of_parts(parts, level + 1);
      if (needed <= level) return won_at(level, guess, problem.most_parts);
      proven = proven && needed >= kLoss;
    }
    if (most == Scanner::kAll || guesses.size() < most) break;
    // Where so few guesses are worth a try, the position is mostly lost.
    constexpr std::size_t kMany = 128;
    if (is_quick_to_settle && most >= kMany && most < 8 * kMany &&
        !try_every_guess_of_three(problem).solved()) {
      return not_below(kLoss, problem.most_parts);
    }
  }
  return not_below(proven ? kLoss : level + 1, problem.most_parts);
}

// Nearly every guess fails on its largest part, so that is all that is worked out at first. Only a
// guess with as many parts of the whole position can tell the targets of that part apart.
CacheEntry WinSearch::try_every_guess_of_three(const Problem& problem) {
  const SplitTable& table = scanner_.table();
  std::vector<Guess> guesses;
  std::vector<GuessSet> with_parts(problem.most_parts + 1, GuessSet(table.all_guesses().size()));
  scanner_.scan(problem, problem.size() - 2, [&](Guess guess, int collisions) {
    guesses.push_back(guess);
    add_guess(with_parts[problem.size() - collisions], guess);
    return problem.size() - 2;
  });
  for (int parts = problem.most_parts; parts > 0; --parts) {
    std::ranges::transform(with_parts[parts], with_parts[parts - 1], with_parts[parts - 1].begin(),
                           std::bit_or());
  }
  std::vector<Target> largest;
  for (const Guess guess : guesses) {
    if (!table.largest_part(problem.targets, guess, problem.most_parts, largest)) continue;
    bool can_split = largest.size() <= 2;
    scanner_.scan_among(largest, with_parts[largest.size()], 0, [&](Guess, int) {
      can_split = true;
      return -1;
    });
    if (can_split && level_with(problem, guess, kLevels) < kLoss) {
      return won_at(kLevels - 1, guess, problem.most_parts);
    }
  }
  return not_below(kLoss, problem.most_parts);
}

std::vector<Guess> WinSearch::likely_guesses(const Problem& problem, std::size_t most,
                                             int allowed) const {
  std::vector<std::pair<std::int64_t, Guess>> found;
  const auto keep_most = [&] {
    std::nth_element(found.begin(), found.begin() + most - 1, found.end());
    found.resize(most);
    allowed = static_cast<int>(found.back().first) - 1;
  };
  scanner_.scan(problem, allowed, [&](Guess guess, int collisions) {
    found.emplace_back(collisions, guess);
    if (found.size() == 2 * most) keep_most();
    return allowed;
  });
  if (most != Scanner::kAll && found.size() > most) keep_most();

  std::vector<Target> labels(problem.size());
  std::vector<int> sizes;
  for (auto& [score, guess] : found) {
    sizes.assign(scanner_.table().number_parts(problem.targets, guess, labels.data()), 0);
    score = 0;
    for (const Target label : labels) score += sizes[label]++;
  }
  std::sort(found.begin(), found.end());
  std::vector<Guess> guesses;
  guesses.reserve(found.size());
  for (const auto& [score, guess] : found) guesses.push_back(guess);
  return guesses;
}

bool WinSearch::plainly_loses(Parts& parts) {
  scanner_.poll();
  return parts.lower_bound() >= kLoss ||
         std::ranges::any_of(std::views::reverse(parts.open()), [&](const Parts::Open& part) {
           return !part.known.solved() && holds_lost_family(part.problem);
         });
}

Cost WinSearch::level_of_parts(Parts& parts, Cost limit) {
  for (const Parts::Open& part : parts.open()) {
    if (is_large_with_three_tries(part.problem) &&
        lost_in_three_.lost_within(part.problem.targets) > 0) {
      return kLoss;
    }
  }
  Cost level = 0;
  for (const Parts::Open& part : std::views::reverse(parts.open())) {
    level = std::max(level, solve(part.problem, limit).cost);
    if (level >= limit) break;
  }
  return level;
}

Cost WinSearch::level_with(const Problem& problem, Guess guess, Cost limit) {
  Split split(scanner_, problem);
  Parts parts(split.by(guess));
  return plainly_loses(parts) ? kLoss : level_of_parts(parts, limit);
}

bool WinSearch::holds_lost_family(const Problem& problem) {
  if (problem.tries < 3 || problem.size() <= problem.tries) return false;
  if (relaxed_) return relaxed_->holds_lost_family(relaxed(problem));
  return std::ranges::any_of(families().among(problem.targets, problem.tries), [&](auto& family) {
    return !solve_family({family, problem.tries, problem.clues, problem.most_parts}).solved();
  });
}

// A guess sets apart at most `most_parts - 1` members and leaves the others together, which bounds
// how many the tries can win. That rules out so many guesses that every level tries all the rest.
CacheEntry WinSearch::solve_family(const Problem& family) {
  if (const std::optional<CacheEntry> decided = decide_at_once(family)) return *decided;
  if (family.clues != nullptr) return solve_in_hard_mode(family, kLevels);
  // No position has these tries, so the entries of families and positions stay apart.
  const Problem key{family.targets, -family.tries, family.clues, 0};
  if (const std::optional<CacheEntry> cached = cache_.find(key)) return *cached;

  const Problem bounded{family.targets, family.tries, family.clues, most_parts_of(family)};
  const int allowed = std::min((family.tries - 2) * (bounded.most_parts - 1), family.size() - 2);
  CacheEntry known = not_below(kLoss, bounded.most_parts);
  Split split(scanner_, bounded);
  const auto wins = [&](Guess guess) {
    split.by(guess);
    if (!split.is_new()) return false;
    Parts parts(split);
    if (!parts.open().empty() && !solve_family(parts.open().back().problem).solved()) return false;
    known = won_at(0, guess, bounded.most_parts);
    return true;
  };
  // Most families are won by one of their best guesses. The others are mostly lost, and then the
  // order of the guesses does not matter.
  constexpr std::size_t kFirstGuesses = 16;
  const std::vector<Guess> likely = likely_guesses(bounded, kFirstGuesses, allowed);
  if (std::ranges::none_of(likely, wins) && likely.size() == kFirstGuesses) {
    scanner_.scan(bounded, allowed, [&](Guess guess, int) { return wins(guess) ? -1 : allowed; });
  }
  cache_.learn(key, known);
  return known;
}

}  // namespace motus::exact
