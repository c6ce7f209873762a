#include "solve/exact/prover.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <set>

#include "solve/builder.hpp"
#include "solve/exact/search.hpp"
#include "support/parallel.hpp"

namespace motus::exact {
namespace {

using Clock = std::chrono::steady_clock;

struct Halt {};

// The root of the search: shares the openers between threads, and keeps the standing true.
class Prover {
 public:
  Prover(const Puzzle& puzzle, const Position& position, const Task& task, Standing& standing)
      : puzzle_(puzzle),
        position_(position),
        task_(task),
        standing_(standing),
        table_(puzzle, position, task.memory_bytes, task.progress),
        search_(puzzle, table_, task.width, task.memory_bytes - table_.bytes(), [this] { poll(); }),
        targets_(table_.targets_of(position.targets)),
        ceiling_(task.width == Search::kFullWidth ? kLoss : kAnyCost),
        lead_(*puzzle.find(standing.tree.guess)),
        tree_cost_(cost_of(standing.tree, position.tries)) {
    list_openers();
  }

  void run() {
    try {
      // Step 1. The opener of the known strategy, and a few likely ones, bring the limit down.
      if (!is_settled(rank_of(lead_))) solve_lead();
      constexpr std::size_t kLikelyOpeners = 8;
      const std::size_t likely = std::min(order_.size(), task_.wanted + kLikelyOpeners);
      parallel_in_order(likely, [&](std::size_t rank) { solve_opener(rank); });

      // Step 2. One scan of each of its parts rules out most of the other openers.
      parallel_in_order(order_.size(), [&](std::size_t rank) { bound_opener(rank); });

      // Step 3. Search the rest from the lowest bound up, so that the proven bound keeps rising.
      std::vector<std::size_t> ranks(order_.size());
      std::iota(ranks.begin(), ranks.end(), 0);
      std::ranges::stable_sort(ranks, {}, [&](std::size_t rank) { return opener(rank).floor; });
      parallel_in_order(ranks.size(), [&](std::size_t i) { solve_opener(ranks[i]); });
      standing_.finished = true;
    } catch (const Halt&) {
      standing_.finished = false;
    }
    update_floor();
  }

  std::vector<RankedOpener> ranking() const {
    std::vector<RankedOpener> best;
    best.reserve(podium_.size());
    for (const auto& [cost, rank] : podium_) best.push_back({order_[rank], cost});
    return best;
  }

 private:
  Standing::Opener& opener(std::size_t rank) { return standing_.openers[order_[rank]]; }
  std::size_t rank_of(WordId word) const {
    return std::ranges::find(order_, word) - order_.begin();
  }

  Problem problem_of(const Position& position, Targets targets) const {
    return {targets, position.tries, puzzle_.hard() ? &position.clues : nullptr,
            table_.parts_of_all(0)};
  }

  // The order is fixed beforehand, and breaks ties, so the winner does not depend on the threads.
  void list_openers() {
    standing_.openers.resize(puzzle_.words().size());
    std::vector<std::pair<Cost, Column>> floors;
    const int count = static_cast<int>(targets_.size());
    for (Column column = 0; column < table_.column_count(); ++column) {
      const bool is_target = table_.is_among(column, targets_);
      const int parts = table_.parts_of_all(column);
      if (table_.word_of_column(column) == lead_ ||
          (!task_.fixed_opener && (is_target || parts > 1))) {
        floors.emplace_back(floor_of_guess(count, count - parts, is_target, position_.tries),
                            column);
      }
    }
    std::sort(floors.begin(), floors.end());
    for (const auto& [floor, column] : floors) {
      const WordId word = table_.word_of_column(column);
      const bool within_width = order_.size() < std::max(task_.width, task_.wanted);
      if (task_.width != Search::kFullWidth && !within_width && word != lead_) continue;
      order_.push_back(word);
      Standing::Opener& known = standing_.openers[word];
      known.floor = std::max(known.floor, floor);
      if (known.exact) place(known.floor, order_.size() - 1);
    }
  }

  void place(Cost cost, std::size_t rank) {
    podium_.emplace(cost, rank);
    if (podium_.size() > task_.wanted) podium_.erase(std::prev(podium_.end()));
  }

  // An opener matters only if it costs less than this. Needs the lock.
  Cost limit_for(std::size_t rank) const {
    if (podium_.size() < task_.wanted) return ceiling_;
    const auto& [cost, last_rank] = *podium_.rbegin();
    return cost + (rank < last_rank ? 1 : 0);
  }

  bool is_settled(std::size_t rank) {
    return opener(rank).exact || opener(rank).floor >= limit_for(rank);
  }

  std::optional<Cost> open_limit(std::size_t rank) {
    const std::scoped_lock lock(mutex_);
    if (task_.any_win && tree_cost_ < kLoss) throw Halt();
    if (is_settled(rank)) return std::nullopt;
    return limit_for(rank);
  }

  void raise_floor(std::size_t rank, Cost floor) {
    const std::scoped_lock lock(mutex_);
    opener(rank).floor = std::max(opener(rank).floor, floor);
  }

  void bound_opener(std::size_t rank) {
    const std::optional<Cost> limit = open_limit(rank);
    // With no winning strategy known, only a loss rules an opener out, and a scan finds none.
    if (!limit || *limit >= kLoss) return;
    const Column column = table_.column_of_word(order_[rank]);
    raise_floor(rank, search_.floor_with(problem_of(position_, targets_), column, *limit));
  }

  void solve_opener(std::size_t rank) {
    const std::optional<Cost> limit = open_limit(rank);
    if (!limit) return;
    const Column column = table_.column_of_word(order_[rank]);
    const Cost cost = search_.cost_with(problem_of(position_, targets_), column, *limit);
    if (cost >= *limit) {
      raise_floor(rank, cost);
      return;
    }
    Node tree = tree_for(position_, order_[rank]);
    const std::scoped_lock lock(mutex_);
    opener(rank) = {cost, true};
    place(cost, rank);
    if (podium_.begin()->second == rank) {
      standing_.tree = std::move(tree);
      standing_.solved_branches.clear();
      tree_cost_ = cost;
    }
  }

  // Improves the known tree in place, so that a search cut short still has something to show.
  void solve_lead() {
    const std::size_t rank = rank_of(lead_);
    const std::vector<Branch> branches = puzzle_.branches(position_, lead_);
    std::vector<Cost> floors(branches.size());
    for (std::size_t i = 0; i < branches.size(); ++i) {
      const Position& next = branches[i].position;
      floors[i] = floor_of_guess(static_cast<int>(next.targets.size()), 0, true, next.tries);
    }
    const auto learn = [&](std::size_t branch, Cost floor) {
      floors[branch] = std::max(floors[branch], floor);
      const Cost total = std::reduce(floors.begin(), floors.end(), std::ssize(targets_));
      opener(rank).floor = std::max(opener(rank).floor, total);
    };
    const std::set<std::size_t> solved(standing_.solved_branches.begin(),
                                       standing_.solved_branches.end());
    const auto size_of = [&](std::size_t i) { return branches[i].position.targets.size(); };

    parallel_largest_first(branches.size(), size_of, [&](std::size_t i) {
      if (!open_limit(rank)) return;
      const Position& next = branches[i].position;
      Node& subtree = standing_.tree.children[i];
      const Cost known = cost_of(subtree, next.tries);
      const Cost limit = std::min(known + 1, ceiling_);
      const std::vector<Target> targets = table_.targets_of(next.targets);
      const Cost cost =
          solved.contains(i) ? known : search_.solve(problem_of(next, targets), limit).cost;
      std::optional<Node> better;
      if (cost < limit && !solved.contains(i)) better = tree_for(next, std::nullopt);

      const std::scoped_lock lock(mutex_);
      learn(i, std::min(cost, known));
      if (!better) return;
      better->reached_by = subtree.reached_by;
      subtree = std::move(*better);
      standing_.solved_branches.push_back(static_cast<std::uint32_t>(i));
      tree_cost_ -= known - cost;
    });
    standing_.solved_branches.clear();
    if (tree_cost_ >= ceiling_) return;
    opener(rank) = {tree_cost_, true};
    place(tree_cost_, rank);
  }

  Node tree_for(const Position& position, std::optional<WordId> first_guess) {
    const auto choose = [&](const Position& next) {
      const std::vector<Target> targets = table_.targets_of(next.targets);
      return table_.word_of_column(search_.solve(problem_of(next, targets), ceiling_).guess);
    };
    return build_tree(puzzle_, position, choose, first_guess);
  }

  void update_floor() {
    Cost floor = kAnyCost;
    for (const WordId word : order_) floor = std::min(floor, standing_.openers[word].floor);
    standing_.floor = std::max(standing_.floor, floor);
  }

  void poll() {
    if (task_.progress.stop_requested() || halted_.load(std::memory_order_relaxed)) throw Halt();
    constexpr unsigned kPollsPerClockReading = 16;
    thread_local unsigned polls = 0;
    if (++polls % kPollsPerClockReading != 0) return;

    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(mutex_);
    if ((task_.deadline && now >= *task_.deadline) || (task_.any_win && tree_cost_ < kLoss)) {
      halted_ = true;
      throw Halt();
    }
    if (now < next_tick_ || !task_.on_tick) return;
    update_floor();
    task_.on_tick();
    next_tick_ = Clock::now() + task_.tick_interval;
  }

  const Puzzle& puzzle_;
  const Position& position_;
  const Task& task_;
  Standing& standing_;
  const SplitTable table_;
  Search search_;
  const std::vector<Target> targets_;
  const Cost ceiling_;  ///< A strategy must cost less to count at all.
  const WordId lead_;
  std::vector<WordId> order_;
  std::atomic<bool> halted_ = false;

  std::mutex mutex_;  ///< Guards the standing, and what follows.
  Cost tree_cost_;
  std::set<std::pair<Cost, std::size_t>> podium_;  ///< The cost and rank of the best openers.
  Clock::time_point next_tick_;
};

}  // namespace

Standing first_standing(const Puzzle& puzzle, const Position& position, Node tree) {
  const int count = static_cast<int>(position.targets.size());
  return {puzzle.key(), position.tries, std::move(tree),
          floor_of_guess(count, 0, true, position.tries)};
}

std::vector<RankedOpener> improve(const Puzzle& puzzle, const Position& position, const Task& task,
                                  Standing& standing) {
  if (task.progress.stop_requested() || (task.deadline && Clock::now() >= *task.deadline))
    return {};
  std::optional<Prover> prover;
  try {
    prover.emplace(puzzle, position, task, standing);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::interrupted) return {};
    throw;
  }
  prover->run();
  if (standing.finished) standing.openers = {};
  return prover->ranking();
}

}  // namespace motus::exact
