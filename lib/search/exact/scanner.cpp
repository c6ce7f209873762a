#include "search/exact/scanner.hpp"

#include <algorithm>

namespace motus::exact {

Scanner::Scanner(const Puzzle& puzzle, const SplitTable& table, std::function<void()> poll)
    : puzzle_(puzzle),
      table_(table),
      poll_(std::move(poll)),
      is_restricted_(!table.probes().empty()) {
  if (puzzle.hard()) legal_ = puzzle.index_of(table.guess_words());
}

Scanner Scanner::relaxed() const {
  Scanner other = *this;
  other.is_restricted_ = false;
  return other;
}

Problem Scanner::problem_of(const Position& position, Targets targets) const {
  return {targets, position.tries, legal_ ? &position.clues : nullptr, table_.parts_of_all(0)};
}

void Scanner::count_node() const {
  poll_();
  nodes_->fetch_add(1, std::memory_order_relaxed);
}

const GuessSet& Scanner::start_scan(const Problem& problem, GuessSet& storage) const {
  count_node();
  if (!legal_ && !is_restricted_) return table_.all_guesses();
  storage = legal_ ? legal_->allowed_by(*problem.clues) : table_.probes();
  if (!is_restricted_) return storage;
  std::ranges::transform(storage, table_.probes(), storage.begin(), std::bit_and());
  for (const Target target : problem.targets) {
    if (table_.weight_of(target) < table_.weight_of(problem.targets[0])) break;
    add_guess(storage, table_.guess_of_target(target));
  }
  return storage;
}

void Scanner::scan(const Problem& problem, int allowed,
                   const std::function<int(Guess, int)>& found) const {
  if (allowed < 0) return;
  GuessSet storage;
  table_.scan(problem.targets, start_scan(problem, storage), allowed, found);
}

void Scanner::scan_weights(const Problem& problem, Cost allowed,
                           const std::function<Cost(Guess, Cost)>& found) const {
  allowed = std::min(allowed, table_.weight_of(problem.targets));
  if (table_.weighted()) {
    GuessSet storage;
    table_.scan_weighted(problem.targets, start_scan(problem, storage), 0, allowed, found);
    return;
  }
  scan(problem, static_cast<int>(allowed),
       [&](Guess guess, int collisions) { return static_cast<int>(found(guess, collisions)); });
}

std::optional<Guess> Scanner::first_that_tells_apart(const Problem& problem) const {
  std::optional<Guess> first;
  if (problem.size() > problem.most_parts) return first;
  scan(problem, 0, [&](Guess guess, int) {
    first = guess;
    return -1;
  });
  return first;
}

void Scanner::scan_among(Targets targets, const GuessSet& guesses, int allowed,
                         const std::function<int(Guess, int)>& found) const {
  count_node();
  table_.scan(targets, guesses, allowed, found);
}

// Visits each candidate that comes before `last`, which `visit` may move forward.
template <class Visit>
void Scanner::for_each_before(const Problem& problem, const Candidate& last, Visit visit) const {
  const Cost weight = table_.weight_of(problem.targets);
  const Cost surcharge = collision_surcharge(problem.tries);
  const auto base = [&](Cost winning) {
    return cost_without_collisions(problem.size(), weight, winning, problem.tries);
  };
  // What the collisions of a guess may add. A target can win a tie; a later column cannot.
  const auto room = [&](Cost winning) {
    const bool wins_tie = winning > 0 && (last.non_target || last.guess > 0);
    return last.lower_bound - base(winning) - (wins_tie ? 0 : 1);
  };
  const auto offer = [&](Guess guess, Cost winning, Cost collisions) {
    const Candidate candidate{base(winning) + collisions, winning == 0, guess};
    if (candidate < last) visit(candidate);
  };

  // Step 1. The targets whose chance of winning counts. Many of one weight, or the lighter ones,
  // are found sooner by a scan that allows a little more.
  constexpr int kManyTargets = 16;
  constexpr Cost kLightShare = 32;
  Targets left = problem.targets;
  for (int tried = 0; !left.empty(); ++tried, left = left.subspan(1)) {
    const Cost winning = table_.weight_of(left[0]);
    const Cost allowed = room(winning);
    if (allowed < 0) return;
    if (table_.weighted() ? tried >= kManyTargets && kLightShare * winning < allowed
                          : problem.size() > kManyTargets)
      break;
    const Guess guess = table_.guess_of_target(left[0]);
    if (is_restricted_ && !table_.may_play(guess, problem.targets)) continue;
    offer(guess, winning, table_.weigh_collisions(problem.targets, guess, surcharge, allowed));
  }

  // Step 2. The others. A guess that leaves one part gets nowhere.
  const auto found = [&](Guess guess, Cost collisions) {
    const Cost winning = table_.weight_among(guess, problem.targets);
    if (winning == 0 || table_.weight_among(guess, left) > 0) offer(guess, winning, collisions);
  };
  const Cost most_winning = left.empty() ? 0 : table_.weight_of(left[0]);
  const Cost one_part =
      weight - table_.weight_of(problem.targets[0]) + (problem.size() - 1) * surcharge;
  const auto allowed = [&] { return std::min(room(most_winning), one_part - 1); };
  if (allowed() < 0) return;
  if (table_.weighted()) {
    GuessSet storage;
    table_.scan_weighted(problem.targets, start_scan(problem, storage), surcharge, allowed(),
                         [&](Guess guess, Cost collisions) {
                           found(guess, collisions);
                           return allowed();
                         });
    return;
  }
  const auto allowed_count = [&] {
    const Cost cost = allowed();
    return cost < 0 ? -1 : static_cast<int>(surcharge == 0 ? cost : cost / (1 + surcharge));
  };
  scan(problem, allowed_count(), [&](Guess guess, int collisions) {
    found(guess, collisions * (1 + surcharge));
    return allowed_count();
  });
}

std::optional<Candidate> Scanner::leader(const Problem& problem, Cost limit) const {
  Candidate first{limit, false, 0};
  for_each_before(problem, first, [&](const Candidate& candidate) { first = candidate; });
  return first.lower_bound < limit ? std::optional(first) : std::nullopt;
}

std::vector<Candidate> Scanner::candidates(const Problem& problem, Cost limit,
                                           std::size_t most) const {
  std::vector<Candidate> found;
  Candidate last{limit, false, 0};
  for_each_before(problem, last, [&](const Candidate& candidate) {
    found.push_back(candidate);
    if (found.size() != 2 * most) return;
    std::nth_element(found.begin(), found.begin() + most - 1, found.end());
    found.resize(most);
    last = found.back();
  });
  std::sort(found.begin(), found.end());
  if (most != kAll && found.size() > most) found.resize(most);
  return found;
}

}  // namespace motus::exact
