#include "solve/planner.hpp"

#include <algorithm>
#include <numeric>

#include "solve/strategies.hpp"
#include "support/parallel.hpp"

namespace motus {
namespace {

using exact::kLoss;
using exact::Standing;

std::vector<Plan> play_classes(const Lexicon& lexicon, const PlanRequest& request,
                               Strategy strategy, const SearchControls& controls) {
  std::vector<Plan> plans(request.classes.size());
  const auto play = [&](std::size_t index) {
    const ClassKey key = request.classes[index];
    const Puzzle puzzle(lexicon, request.settings, key, {}, request.opener);
    if (puzzle.start().targets.empty() || puzzle.widened()) throw Error("solve.empty_class");
    const auto opener = request.opener ? puzzle.find(*request.opener) : std::nullopt;
    plans[index] = {key, play_out(puzzle, puzzle.start(), strategy, opener, controls)};
  };
  if (strategy == Strategy::lookahead) {
    // One table at a time, to stay within the memory; the search is parallel inside.
    for (std::size_t index = 0; index < plans.size(); ++index) play(index);
  } else {
    parallel_in_order(plans.size(), play);
  }
  return plans;
}

// Proves the classes one after another, starting from the trees of `entropy`.
class Campaign {
 public:
  Campaign(const Lexicon& lexicon, const PlanRequest& request, Ledger& ledger)
      : lexicon_(lexicon),
        request_(request),
        ledger_(ledger),
        plans_{
            play_classes(lexicon, request, Strategy::entropy, {{request.controls.progress.stop}}),
            request.settings.tries},
        order_(request.classes.size()) {
    for (const Plan& plan : plans_.classes) greedy_.push_back(statistics_of(plan.root, 0));
    // Small classes first: a time limit then leaves as few as possible unproven.
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [&](std::size_t index) { return greedy_[index].targets; });
  }

  Plans run() && {
    const bool tries_proven = !request_.controls.fewest_tries || find_fewest_tries();
    for (const std::size_t index : order_) {
      if (advance(index, false).floor < kLoss) continue;
      throw Error(Error::Kind::no_answer, "solve.no_strategy", mask_of(request_.classes[index]),
                  plans_.tries);
    }
    for (Plan& plan : plans_.classes) {
      const Standing& standing = *find(plan.key, plans_.tries);
      plan = {plan.key, standing.tree, tries_proven && standing.finished, standing.floor};
    }
    return std::move(plans_);
  }

 private:
  Standing* find(ClassKey key, int tries) const {
    const auto found = std::ranges::find_if(
        ledger_, [&](const Standing& entry) { return entry.key == key && entry.tries == tries; });
    return found == ledger_.end() ? nullptr : &*found;
  }

  // Returns false if it was cut short; the tries are then enough, but perhaps not the fewest.
  bool find_fewest_tries() {
    plans_.tries = 1;
    bool proven = true;
    for (const std::size_t index : order_) {
      for (; plans_.tries < greedy_[index].worst; ++plans_.tries) {
        const Standing& standing = advance(index, true);
        if (exact::cost_of(standing.tree, plans_.tries) < kLoss) break;
        proven = proven && standing.finished;
      }
    }
    return proven;
  }

  const Standing& advance(std::size_t index, bool any_win) {
    Settings settings = request_.settings;
    settings.tries = plans_.tries;
    const Plan& plan = plans_.classes[index];
    const Puzzle puzzle(lexicon_, settings, plan.key, {}, request_.opener);
    Standing* standing = find(plan.key, plans_.tries);
    if (standing == nullptr) {
      standing = &ledger_.emplace_back(exact::first_standing(puzzle, puzzle.start(), plan.root));
    }
    if (standing->finished) return *standing;

    const SearchControls& controls = request_.controls;
    exact::Task task{.fixed_opener = request_.opener.has_value(),
                     .any_win = any_win,
                     .memory_bytes = controls.memory_bytes,
                     .deadline = controls.deadline,
                     .progress = controls.progress};
    if (controls.on_bounds) task.on_tick = [&] { report(); };
    exact::improve(puzzle, puzzle.start(), task, *standing);
    return *standing;
  }

  void report() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_) return;
    next_report_ = now + std::chrono::milliseconds(190);
    SearchBounds bounds{0, 0, plans_.tries};
    for (std::size_t index = 0; index < greedy_.size(); ++index) {
      const Standing* standing = find(request_.classes[index], plans_.tries);
      const Statistics best =
          standing == nullptr ? greedy_[index] : statistics_of(standing->tree, 0);
      bounds.lower_bound += standing == nullptr ? 2 * best.targets - 1 : standing->floor % kLoss;
      if (best.worst > plans_.tries) bounds.best.reset();
      if (bounds.best) *bounds.best += best.total_guesses;
    }
    request_.controls.on_bounds(bounds);
  }

  const Lexicon& lexicon_;
  const PlanRequest& request_;
  Ledger& ledger_;
  Plans plans_;
  std::vector<Statistics> greedy_;
  std::vector<std::size_t> order_;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace

bool Plans::proven() const { return std::ranges::all_of(classes, &Plan::proven); }

std::optional<std::int64_t> Plans::lower_bound() const {
  std::int64_t total = 0;
  for (const Plan& plan : classes) {
    if (!plan.lower_bound) return std::nullopt;
    total += *plan.lower_bound;
  }
  return total;
}

Statistics Plans::statistics() const {
  Statistics all;
  for (const Plan& plan : classes) add_games(all, plan.root, tries);
  return all;
}

Plans make_plans(const Lexicon& lexicon, const PlanRequest& request) {
  const Settings& settings = request.settings;
  require_valid(settings);
  if (settings.strategy != Strategy::optimal) {
    return {play_classes(lexicon, request, settings.strategy, request.controls), settings.tries};
  }
  Ledger own;
  return Campaign(lexicon, request, request.ledger != nullptr ? *request.ledger : own).run();
}

Statistics evaluate(const Lexicon& lexicon, const Settings& settings, ClassKey key,
                    const std::optional<Word>& opener) {
  return make_plans(lexicon, {settings, {key}, opener}).statistics();
}

}  // namespace motus
