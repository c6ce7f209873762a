// The one table of strategies. The options, the help, `advise` and `evaluate` all read it.

#include "search/strategies.hpp"

#include "search/custom_strategy.hpp"
#include "search/greedy.hpp"
#include "search/lookahead.hpp"
#include "search/optimal.hpp"

namespace motus {
namespace {

// An enumerator without a row must not compile, whatever the build's warnings.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
std::optional<StrategyRow> find_row(Strategy strategy) {
  // clang-format off
  switch (strategy) {
    case Strategy::entropy: return StrategyRow{
        {.strategy = strategy, .name = "entropy", .summary = "strategy.entropy", .proves = false},
        Criterion::entropy, suggest_greedily, plan_greedily};
    case Strategy::minimax: return StrategyRow{
        {.strategy = strategy, .name = "minimax", .summary = "strategy.minimax", .proves = false},
        Criterion::minimax, suggest_greedily, plan_greedily};
    case Strategy::lookahead: return StrategyRow{
        {.strategy = strategy, .name = "lookahead", .summary = "strategy.lookahead", .proves = false},
        Criterion::entropy, suggest_by_lookahead, plan_by_lookahead};
    case Strategy::optimal: return StrategyRow{
        {.strategy = strategy, .name = "optimal", .summary = "strategy.optimal", .proves = true},
        Criterion::entropy, suggest_optimally, plan_optimally};
  }
  // clang-format on
  return std::nullopt;
}
#pragma GCC diagnostic pop

}  // namespace

StrategyRow strategy_row(Strategy strategy) {
  if (const std::optional<StrategyRow> row = find_row(strategy)) return *row;
  throw Error("option.bad_integer", "strategy", static_cast<int>(strategy), 0,
              strategies().size() - 1);
}

StrategyRow strategy_row(const Options& options) {
  if (!options.own) return strategy_row(options.strategy);
  return {{.strategy = options.strategy, .name = options.own->name, .proves = false},
          Criterion::entropy,
          suggest_by_own,
          plan_by_own};
}

std::vector<StrategyInfo> strategies() {
  std::vector<StrategyInfo> all;
  for (int number = 0; const auto row = find_row(static_cast<Strategy>(number)); ++number) {
    all.push_back(row->info);
  }
  return all;
}

std::string_view name_of(Strategy strategy) { return strategy_row(strategy).info.name; }

std::optional<Strategy> strategy_named(std::string_view name) {
  for (const StrategyInfo& info : strategies()) {
    if (info.name == name) return info.strategy;
  }
  return std::nullopt;
}

void require_valid(const Options& options) {
  if (options.tries < 1 || options.tries > kMaxTries) {
    throw Error("option.bad_integer", "tries", options.tries, 1, kMaxTries);
  }
  if (options.most_wins && (options.any_win || options.fewest_tries))
    throw Error("option.conflict", "most-wins", options.any_win ? "any-win" : "fewest-tries");
  if (strategy_row(options).info.proves) return;
  for (const auto& [name, is_set] : {std::pair("fewest-tries", options.fewest_tries),
                                     {"any-win", options.any_win},
                                     {"most-wins", options.most_wins}}) {
    if (is_set) throw Error("option.needs_value", name, "strategy", "optimal");
  }
}

}  // namespace motus
