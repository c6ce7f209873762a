#include "engine/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "search/evaluation.hpp"
#include "search/groups.hpp"
#include "search/lookahead.hpp"
#include "search/optimal.hpp"
#include "search/ranking.hpp"
#include "search/scope.hpp"

namespace motus {
namespace {

// In the order of the targets, which every variant shares.
using GuessCounts = std::vector<std::uint16_t>;

GuessCounts guess_counts(const Evaluation& evaluation) {
  GuessCounts counts;
  for (const Plan& plan : evaluation.classes) {
    for (const GamePath& game : games_of(plan.root)) {
      counts.push_back(static_cast<std::uint16_t>(game.size()));
    }
  }
  return counts;
}

VariantResult result_of(const Variant& variant, const Evaluation& evaluation) {
  VariantResult result{.variant = variant,
                       .statistics = evaluation.statistics,
                       .weighted_mean = evaluation.weighted_mean,
                       .proven = evaluation.proven(),
                       .lower_bound = evaluation.lower_bound(),
                       .weighted_lower_bound = evaluation.weighted_lower_bound,
                       .losses = evaluation.losses()};
  if (!variant.opening.empty()) {
    const std::vector<Word> targets = evaluation.lexicon.targets(evaluation.classes.front().key);
    result.bits = bits_of(variant.opening, targets,
                          evaluation.weighted_mean ? evaluation.lexicon.weights(targets)
                                                   : std::vector(targets.size(), 1.0));
  }
  return result;
}

double mean_of(const VariantResult& result) {
  return result.weighted_mean.value_or(result.statistics.mean());
}

double lost_by(const VariantResult& result) { return result.losses ? result.losses->lost : 0; }

auto rank_key(const VariantResult& result) {
  const Statistics& games = result.statistics;
  return std::tuple(lost_by(result), mean_of(result), games.failures, games.worst,
                    games.histogram.at(games.worst));
}

// Equal weighted means may differ in their last bits, being sums of other terms.
bool is_tie(const VariantResult& a, const VariantResult& b) {
  if (a.losses || b.losses) return lost_by(a) == lost_by(b);
  return std::abs(mean_of(a) - mean_of(b)) < 1e-12 &&
         a.statistics.failures == b.statistics.failures;
}

// `is_ranked` if they come in order already.
void rank_results(std::vector<VariantResult>& results, const std::vector<GuessCounts>& counts,
                  bool is_ranked = false) {
  std::vector<std::size_t> order(results.size());
  std::iota(order.begin(), order.end(), 0);
  if (!is_ranked) {
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return rank_key(results[i]); });
  }
  const GuessCounts& best = counts[order.front()];
  int rank = 0;
  const VariantResult* previous = nullptr;
  for (const std::size_t index : order) {
    VariantResult& result = results[index];
    result.rank = ++rank;
    result.place = previous != nullptr && is_tie(result, *previous) ? previous->place : rank;
    previous = &result;
    for (std::size_t target = 0; target < best.size(); ++target) {
      if (counts[index][target] < best[target]) ++result.quicker;
      if (counts[index][target] > best[target]) ++result.slower;
    }
  }
}

std::vector<Opening> openings_of(const std::vector<Variant>& variants) {
  std::vector<Opening> openings;
  openings.reserve(variants.size());
  for (const Variant& variant : variants) openings.push_back(variant.opening);
  return openings;
}

// The best plan of several openings speaks for all that were played, so its bound is their least.
void cover_openings(Plan& plan, std::optional<double> best_mean, const Comparison& found) {
  plan.restricted_to.clear();
  for (const VariantResult& result : found.results) {
    plan.restricted_to.push_back(result.variant.opening);
    if (plan.losses && result.losses) {
      if (result.losses->lower_bound < plan.losses->lost) plan.proven = false;
      plan.losses->lower_bound = std::min(plan.losses->lower_bound, result.losses->lower_bound);
      if (result.losses->lower_bound > 0) continue;
    }
    if (result.weighted_lower_bound ? result.weighted_lower_bound >= best_mean
                                    : result.lower_bound >= plan.lower_bound) {
      continue;
    }
    plan.lower_bound = result.lower_bound;
    plan.weighted_lower_bound = std::min(plan.weighted_lower_bound, result.weighted_lower_bound);
    plan.proven = false;
  }
  for (const Variant& variant : found.cannot_win) plan.restricted_to.push_back(variant.opening);
}

// The evaluation of the group's best variant, with the comparison.
Evaluation compare_group(const Lexicon& lexicon, PlanRequest request, Comparison::Kind kind,
                         const std::vector<Variant>& variants, const Controls& controls) {
  Comparison found{kind};
  std::vector<GuessCounts> counts;
  std::optional<Evaluation> best;
  std::size_t best_index = 0;
  std::int64_t nodes = 0;
  bool cut_short = false;
  for (const Variant& variant : variants) {
    request.options.strategy = variant.strategy;
    request.options.own = variant.own;
    const StrategyRow strategy = strategy_row(request.options);
    request.opening = variant.opening;
    request.controls.progress.deadline =
        strategy.info.proves ? deadline_of(controls) : std::nullopt;
    try {
      Evaluation played = evaluation_of(lexicon, request.options, strategy.plan(lexicon, request));
      found.results.push_back(result_of(variant, played));
      counts.push_back(guess_counts(played));
      nodes += played.nodes;
      cut_short = cut_short || played.cut_short;
      if (!best || rank_key(found.results.back()) < rank_key(found.results[best_index])) {
        best_index = counts.size() - 1;
        best = std::move(played);
      }
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::no_answer) throw;
      found.cannot_win.push_back(variant);
      if (found.cannot_win.size() < variants.size()) continue;
      if (kind == Comparison::Kind::strategies) throw;
      throw no_strategy_error(request.classes[0], request.options.tries,
                              Puzzle(lexicon, request.options, request.classes[0]).coverage(),
                              openings_of(variants), lexicon.alphabet());
    }
    if (controls.stop_requested()) break;
  }
  rank_results(found.results, counts);
  if (kind != Comparison::Kind::strategies)
    cover_openings(best->classes.front(), best->weighted_mean, found);
  if (kind == Comparison::Kind::ranking) std::ranges::sort(found.results, {}, &VariantResult::rank);
  best->cut_short = cut_short || counts.size() + found.cannot_win.size() < variants.size();
  best->nodes = nodes;
  best->comparison = std::move(found);
  return std::move(*best);
}

template <class Item>
void move_to_end(std::vector<Item>& from, std::vector<Item>& to) {
  std::ranges::move(from, std::back_inserter(to));
}

}  // namespace

std::string Variant::strategy_name() const {
  return own ? own->name : std::string(name_of(strategy));
}

std::string Comparison::name_of(const Variant& variant) const {
  return kind == Kind::strategies ? variant.strategy_name() : text_of(variant.opening, alphabet);
}

Evaluation compare(const Lexicon& lexicon, const Options& options, Comparison::Kind kind,
                   const std::vector<VariantGroup>& groups, const Controls& controls) {
  std::int64_t games = 0;
  for (const VariantGroup& group : groups) {
    games += count_targets(lexicon, group.classes) * std::ssize(group.variants);
  }
  Plans plans{{}, options.tries};
  Options best_options = options;
  Comparison all{.kind = kind,
                 .preselected = kind == Comparison::Kind::ranking,
                 .alphabet = lexicon.alphabet()};
  bool cut_short = false;
  run_under(controls, games, [&](const SearchControls& search) {
    for (const VariantGroup& group : groups) {
      if (&group != groups.data() && controls.stop_requested()) {
        cut_short = true;
        break;
      }
      Evaluation best = compare_group(lexicon, {options, group.classes, {}, search}, kind,
                                      group.variants, controls);
      move_to_end(best.comparison->results, all.results);
      move_to_end(best.comparison->cannot_win, all.cannot_win);
      move_to_end(best.classes, plans.classes);
      plans.nodes += best.nodes;
      best_options = best.options;
      cut_short = cut_short || best.cut_short;
    }
  });
  Evaluation evaluation = evaluation_of(lexicon, best_options, std::move(plans));
  evaluation.comparison = std::move(all);
  evaluation.cut_short = cut_short;
  return evaluation;
}

Evaluation rank_all_openers(const Lexicon& lexicon, const Options& options,
                            const std::vector<ClassKey>& classes, std::size_t count,
                            const Controls& controls) {
  Plans plans{{}, options.tries};
  Comparison all{.kind = Comparison::Kind::ranking, .alphabet = lexicon.alphabet()};
  run_under(controls, count_targets(lexicon, classes), [&](const SearchControls& search) {
    for (const ClassKey key : classes) {
      if (key != classes.front() && controls.stop_requested()) {
        plans.cut_short = true;
        break;
      }
      OpenerRanking ranking =
          rank_optimally(Puzzle(lexicon, options, key), count, options.most_wins, search);
      std::vector<VariantResult> results;
      std::vector<GuessCounts> counts;
      for (Plan& plan : ranking.openers) {
        const Variant variant{options.strategy, plan.restricted_to.front()};
        const Evaluation played =
            evaluation_of(lexicon, options, {{std::move(plan)}, options.tries});
        results.push_back(result_of(variant, played));
        counts.push_back(guess_counts(played));
      }
      rank_results(results, counts, true);
      move_to_end(results, all.results);
      plans.nodes += ranking.nodes;
      plans.cut_short = plans.cut_short || !ranking.best.proven;
      plans.classes.push_back(std::move(ranking.best));
    }
  });
  Evaluation evaluation = evaluation_of(lexicon, options, std::move(plans));
  evaluation.comparison = std::move(all);
  return evaluation;
}

std::vector<Variant> promising_openers(const Lexicon& lexicon, const Options& options, ClassKey key,
                                       std::size_t count, const SearchControls& controls) {
  const Puzzle puzzle(lexicon, options, key);
  const Criterion criterion = strategy_row(options).criterion;
  std::vector<Variant> variants;
  for (const WordId id :
       options.strategy == Strategy::lookahead && !options.own
           ? openers_by_lookahead(puzzle, count, controls)
           : rank_guesses(puzzle, puzzle.start(), criterion, count, controls.progress)) {
    variants.push_back({options.strategy, {puzzle.word(id)}, options.own});
  }
  return variants;
}

}  // namespace motus
