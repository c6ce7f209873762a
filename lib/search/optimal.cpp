#include "search/optimal.hpp"

#include <algorithm>
#include <numeric>

#include "search/builder.hpp"
#include "search/exact/split_table.hpp"
#include "search/exact/weights.hpp"
#include "search/greedy.hpp"
#include "search/lookahead.hpp"
#include "search/ranking.hpp"

namespace motus {
namespace {

using exact::kLoss;
using exact::SearchState;

// The best of a few targets: a poor guess, but at once.
WordId hasty_guess(const Puzzle& puzzle, const Position& position) {
  constexpr std::size_t kTried = 8;
  const Splitter splitter(puzzle, position.targets, GuessCount::few);
  const double heaviest = puzzle.heaviest(position);
  std::pair<int, WordId> best(0, likeliest_target(puzzle, position));
  for (std::size_t i = 0; i < splitter.size(); i += splitter.size() / kTried + 1) {
    if (!puzzle.is_legal(position.targets[i], position, heaviest)) continue;
    best = std::max(best, {splitter.count_parts(position.targets[i]), position.targets[i]});
  }
  return best.second;
}

// The tree of `entropy`. There must be a tree to return, so where that would run well past the
// deadline, the rest is played in haste.
Node starting_tree(const Puzzle& puzzle, std::span<const WordId> opening,
                   const Progress& progress) {
  exact::require_few_targets(puzzle.start().targets.size());
  constexpr std::chrono::milliseconds kGrace(300);
  Progress patience = progress.silent();
  if (patience.deadline) *patience.deadline += kGrace;
  const auto choose = [&](const Position& next) {
    try {
      if (!patience.is_late()) return best_guess(puzzle, next, Criterion::entropy, patience);
    } catch (const Error& error) {
      if (error.code() != "run.time_limit") throw;
    }
    return hasty_guess(puzzle, next);
  };
  return build_tree(puzzle, puzzle.start(), choose, opening,
                    {progress.stop, std::nullopt, progress.on_advance});
}

// What turns the costs of one puzzle into figures for people.
struct Units {
  std::int64_t targets = 0;
  exact::Cost total_weight = 0;  // Zero without a prior.
  double share = 0;              // Its weight among other classes.
  Coverage coverage;

  static Units of(const Puzzle& puzzle) {
    Units units{.targets = std::ssize(puzzle.start().targets), .coverage = puzzle.coverage()};
    if (!puzzle.weighted()) return units;
    units.total_weight = puzzle.whole_weights().total();
    for (const WordId target : puzzle.start().targets) units.share += puzzle.weight(target);
    return units;
  }
};

Losses losses_of(const SearchState& state, const Units& units) {
  const double unit = units.total_weight > 0 ? units.share / double(units.total_weight) : 1;
  const auto lost = [&](exact::Cost cost) {
    return cost < kLoss ? 0 : unit * double(std::max<exact::Cost>(cost - kLoss, 1));
  };
  return {lost(state.cost), lost(state.lower_bound), units.share};
}

Bounds bounds_of(const SearchState& state, const Units& units) {
  const exact::Cost plain = exact::cost_of(state.tree, state.tries);
  Bounds bounds{plain < kLoss ? std::optional(plain) : std::nullopt, state.lower_bound % kLoss,
                state.tries};
  const bool counts_losses = state.most_wins && state.cost >= kLoss;
  if (counts_losses) bounds.losses = losses_of(state, units);
  if (counts_losses || units.total_weight > 0) bounds.lower_bound = 2 * units.targets - 1;
  if (units.total_weight > 0) {
    bounds.weighted_lower_bound =
        counts_losses ? 1 : exact::mean_of(state.lower_bound, units.total_weight);
    if (bounds.best) bounds.weighted_best = exact::mean_of(state.cost, units.total_weight);
  }
  return bounds;
}

void add_progress(Bounds& bounds, const SearchState& state) {
  bounds.openers = state.opener_count;
  bounds.openers_done = state.opener_count - state.open_openers;
  bounds.seconds_left = state.seconds_left;
}

Plan plan_of(const SearchState& state, const Units& units, std::vector<Opening> restricted_to) {
  const Bounds bounds = bounds_of(state, units);
  return {state.key,
          state.tree,
          state.finished,
          bounds.lower_bound,
          std::move(restricted_to),
          bounds.weighted_lower_bound,
          units.coverage,
          state.most_wins ? std::optional(losses_of(state, units)) : std::nullopt};
}

// So short a first attempt takes next to nothing from the time of `lookahead`.
exact::SearchRequest request_under(const SearchControls& controls, std::size_t classes = 1) {
  exact::SearchRequest request{.breaks_ties = true,
                               .memory_bytes = controls.memory_bytes,
                               .progress = controls.progress.silent()};
  if (const auto deadline = controls.progress.deadline) {
    const std::chrono::duration<double> left = *deadline - Clock::now();
    request.first_attempt = std::min(request.first_attempt, left / (50.0 * double(classes)));
  }
  return request;
}

// Raises `tries` until `find_any_win` finds a strategy that always wins within them, or they reach
// `enough`. Returns false if a search was cut short: the tries then suffice, but fewer might.
bool raise_tries(int& tries, int enough, const std::function<const SearchState&()>& find_any_win) {
  bool proven = true;
  for (; tries < enough; ++tries) {
    const SearchState& state = find_any_win();
    if (state.cost < kLoss) break;
    proven = proven && state.finished;
  }
  return proven;
}

// Proves the classes one after another, starting from the trees of `entropy`.
class OptimalPlanner {
 public:
  OptimalPlanner(const Lexicon& lexicon, const PlanRequest& request, exact::SearchStates& states)
      : lexicon_(lexicon),
        request_(request),
        states_(states),
        units_(request.classes.size()),
        first_(request.classes.size()),
        order_(request.classes.size()) {
    plans_ = plan_classes(lexicon, request, [&](const Puzzle& puzzle, auto opening) {
      const std::size_t index = index_of(puzzle.key());
      units_[index] = Units::of(puzzle);
      // A given tree comes first, so that it is kept on a tie.
      const Node own = starting_tree(puzzle, opening, request.controls.progress);
      const Node* given = given_tree(puzzle.key());
      SearchState& first = first_[index] = exact::first_state(
          puzzle, puzzle.start(), given != nullptr ? *given : own, request.options.most_wins);
      if (given != nullptr) exact::offer_tree(puzzle, own, first);
      return first.tree;
    });
    if (!request.opening.empty()) restricted_to_.push_back(request.opening);
    // Small classes first: a time limit then leaves as few as possible unproven.
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [&](std::size_t index) { return units_[index].targets; });
  }

  Plans run() && {
    const bool tries_proven = !request_.options.fewest_tries || find_fewest_tries();
    const bool any_win = request_.options.any_win;
    if (request_.controls.progress.deadline && order_.size() > 1) {
      for (const std::size_t index : order_) require_win(search(index, any_win, true));
    }
    for (const std::size_t index : order_) require_win(search(index, any_win));

    plans_.cut_short = !tries_proven;
    for (std::size_t index = 0; index < order_.size(); ++index) {
      const SearchState& state = *find(request_.classes[index]);
      Plan& plan = plans_.classes[index] = plan_of(state, units_[index], restricted_to_);
      plan.proven = plan.proven && tries_proven;
      const bool done = state.finished || state.shard_finished || (any_win && state.cost < kLoss);
      plans_.cut_short = plans_.cut_short || !done;
      plans_.open_openers += done ? 0 : state.open_openers;
    }
    for (const SearchState& state : states_) plans_.nodes += state.nodes;
    return std::move(plans_);
  }

 private:
  std::size_t index_of(ClassKey key) const {
    return std::ranges::find(request_.classes, key) - request_.classes.begin();
  }

  SearchState* find(ClassKey key) const {
    const auto found = std::ranges::find_if(states_, [&](const SearchState& state) {
      return state.key == key && state.tries == plans_.tries;
    });
    return found == states_.end() ? nullptr : &*found;
  }

  const Node* given_tree(ClassKey key) const {
    const auto found = std::ranges::find(request_.start_from, key, &Plan::key);
    return found == request_.start_from.end() ? nullptr : &found->root;
  }

  void require_win(const SearchState& state) const {
    if (state.lower_bound >= kLoss && !state.most_wins) {
      throw no_strategy_error(state.key, plans_.tries, units_[index_of(state.key)].coverage,
                              restricted_to_, lexicon_.alphabet());
    }
  }

  bool find_fewest_tries() {
    plans_.tries = 1;
    bool proven = true;
    for (const std::size_t index : order_) {
      const auto find_any_win = [&]() -> const SearchState& { return search(index, true); };
      const int enough = statistics_of(first_[index].tree, 0).worst;
      proven = raise_tries(plans_.tries, enough, find_any_win) && proven;
    }
    return proven;
  }

  const SearchState& search(std::size_t index, bool any_win, bool stops_after_lookahead = false) {
    const ClassKey key = request_.classes[index];
    SearchState* state = find(key);
    if (state != nullptr && state->finished) return *state;

    Options options = request_.options;
    options.tries = plans_.tries;
    const Puzzle puzzle(lexicon_, options, key, {}, request_.opening);
    if (state == nullptr) {
      state = &states_.emplace_back(
          exact::first_state(puzzle, puzzle.start(), first_[index].tree, options.most_wins));
    }
    if (request_.only_reports) return *state;
    if (const Node* given = given_tree(key)) exact::offer_tree(puzzle, *given, *state);
    if (any_win && state->cost < kLoss) return *state;

    exact::SearchRequest request = request_under(request_.controls, order_.size());
    request.opening = request_.opening;
    request.any_win = any_win;
    request.shard = request_.shard;
    request.stops_after_lookahead = stops_after_lookahead;
    if (request_.controls.on_bounds) request.on_tick = [&] { report(*state); };
    exact::improve(puzzle, puzzle.start(), request, *state);
    return *state;
  }

  // Each class ticks as it starts, so many small ones would report far too often.
  void report(const SearchState& current) {
    const auto now = Clock::now();
    if (now < next_report_) return;
    next_report_ = now + std::chrono::milliseconds(190);
    double shares = 0;
    for (const Units& units : units_) shares += units.share;
    Bounds total{0, 0, plans_.tries};
    const auto add = [](auto& sum, const auto& more, auto factor) {
      if (sum) sum = more ? std::optional(*sum + *more * factor) : std::nullopt;
    };
    Losses losses;
    if (shares > 0) total.weighted_best = total.weighted_lower_bound = 0;
    for (std::size_t index = 0; index < units_.size(); ++index) {
      const SearchState* state = find(request_.classes[index]);
      if (state == nullptr) state = &first_[index];
      if (state->most_wins) losses += losses_of(*state, units_[index]);
      Bounds own = bounds_of(*state, units_[index]);
      if (own.tries != plans_.tries) own = {std::nullopt, 2 * units_[index].targets - 1};
      total.lower_bound += own.lower_bound;
      add(total.best, own.best, 1);
      if (shares == 0) continue;
      add(total.weighted_best, own.weighted_best, units_[index].share / shares);
      *total.weighted_lower_bound +=
          own.weighted_lower_bound.value_or(1) * units_[index].share / shares;
    }
    if (losses.lost > 0) total.losses = losses;
    add_progress(total, current);
    if (units_.size() > 1) total.searching = current.key;
    total.alphabet = lexicon_.alphabet();
    request_.controls.on_bounds(total);
  }

  const Lexicon& lexicon_;
  const PlanRequest& request_;
  exact::SearchStates& states_;
  std::vector<Units> units_;
  std::vector<SearchState> first_;  // Before any search, at the tries of the options.
  std::vector<std::size_t> order_;
  Plans plans_;
  std::vector<Opening> restricted_to_;
  Clock::time_point next_report_;
};

// A search of one puzzle by itself.
std::vector<exact::RankedOpener> search_alone(const Puzzle& puzzle, const Position& position,
                                              exact::SearchRequest request,
                                              const SearchControls& controls, SearchState& state) {
  state = exact::first_state(puzzle, position, std::move(state.tree), state.most_wins);
  if (controls.on_bounds) {
    request.on_tick = [&, units = Units::of(puzzle)] {
      Bounds bounds = bounds_of(state, units);
      add_progress(bounds, state);
      controls.on_bounds(bounds);
    };
  }
  return exact::improve(puzzle, position, request, state);
}

}  // namespace

void suggest_optimally(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice) {
  const SearchControls& controls = request.controls;
  Position position = puzzle.start();
  SearchState state{.tree = starting_tree(puzzle, {}, controls.progress.silent()),
                    .most_wins = request.options.most_wins};
  const auto search = [&](std::size_t wanted, bool any_win) {
    exact::SearchRequest search_request = request_under(controls);
    search_request.wanted = wanted;
    search_request.any_win = any_win;
    search_request.keeps_trees = state.most_wins;
    return search_alone(puzzle, position, search_request, controls, state);
  };

  bool tries_proven = true;
  if (request.options.fewest_tries) {
    position.tries = 1;
    tries_proven = raise_tries(position.tries, statistics_of(state.tree, 0).worst,
                               [&]() -> const SearchState& {
                                 search(1, true);
                                 return state;
                               });
  }
  std::vector<exact::RankedOpener> best = search(request.top, false);
  advice.tries_left = std::max(position.tries, 0);
  advice.cannot_always_win = state.lower_bound >= kLoss && !state.most_wins;
  advice.proven = tries_proven && state.finished;
  if (advice.cannot_always_win) return;
  advice.cut_short = !advice.proven;
  advice.bounds = bounds_of(state, Units::of(puzzle));
  if (best.empty() || state.cost < best.front().cost) {
    best.insert(best.begin(), {*puzzle.find(state.tree.guess), state.cost, state.tree});
    best.resize(std::min(best.size(), request.top));
  }
  advice.suggestions = suggestions_of(puzzle, best);
  if (best.back().cost < kLoss || !state.most_wins) return;
  const exact::Weights& weights = puzzle.whole_weights();
  for (std::size_t i = 0; i < best.size(); ++i) {
    Suggestion& shown = advice.suggestions[i];
    shown.expected_guesses =
        exact::mean_of(weights.cost_of(best[i].tree, position.tries), weights.total());
    shown.by_loss = true;
    shown.loss_chance =
        exact::mean_of(weights.lost_by(best[i].tree, position.tries), weights.total());
  }
}

Plans plan_optimally(const Lexicon& lexicon, const PlanRequest& request) {
  for (const ClassKey key : request.classes) exact::require_few_targets(lexicon.count_targets(key));
  exact::SearchStates own;
  return OptimalPlanner(lexicon, request, request.states != nullptr ? *request.states : own).run();
}

OpenerRanking rank_optimally(const Puzzle& puzzle, std::size_t count, bool most_wins,
                             const SearchControls& controls) {
  SearchState state{.tree = starting_tree(puzzle, {}, controls.progress), .most_wins = most_wins};
  exact::SearchRequest request = request_under(controls);
  request.wanted = count;
  request.keeps_trees = true;
  std::vector<exact::RankedOpener> best =
      search_alone(puzzle, puzzle.start(), request, controls, state);
  if (state.lower_bound >= kLoss && !most_wins)
    throw no_strategy_error(puzzle.key(), state.tries, puzzle.coverage(), {}, puzzle.alphabet());

  const Units units = Units::of(puzzle);
  OpenerRanking ranking{plan_of(state, units, {}), {}, state.nodes};
  if (best.empty() || state.cost < best.front().cost) {
    ranking.openers.push_back(plan_of(state, units, {{state.tree.guess}}));
  }
  for (exact::RankedOpener& opener : best) {
    if (ranking.openers.size() == count) break;
    SearchState solved{state.key, state.tries, std::move(opener.tree), opener.cost, true};
    solved.most_wins = most_wins;
    solved.cost = opener.cost;
    ranking.openers.push_back(plan_of(solved, units, {{solved.tree.guess}}));
  }
  return ranking;
}

Error no_strategy_error(ClassKey key, int tries, const Coverage& coverage,
                        std::span<const Opening> openings, const Alphabet& alphabet) {
  std::vector<std::string> values{mask_of(key, alphabet), std::to_string(tries),
                                  std::to_string(coverage.probes),
                                  std::to_string(coverage.accepted)};
  for (const Opening& opening : openings) values.push_back(text_of(opening, alphabet));
  return {Error::Kind::no_answer, std::string("solve.no_strategy"), std::move(values)};
}

}  // namespace motus
