#include "motus/solver.hpp"

#include "motus/engine.hpp"
#include "search/strategies.hpp"

namespace motus {
namespace {

Engine engine_for(const Lexicon& lexicon, const Settings& settings) {
  return Engine(lexicon,
                {settings.rules, settings.tries, settings.hard ? HardMode::hard : HardMode::off,
                 settings.strategy, settings.prior});
}

}  // namespace

Advice advise(const Lexicon& lexicon, const Settings& settings, ClassKey key,
              const std::vector<Row>& rows, std::size_t top) {
  FullAdvice advice = engine_for(lexicon, settings).advise(key, rows, top);
  // Callers of these two strategies may count on their fields, even after a win.
  const bool is_optimal = settings.strategy == Strategy::optimal;
  if (advice.solved && top > 0 && (is_optimal || settings.strategy == Strategy::lookahead)) {
    advice.suggestions.front().expected_guesses = 1;
    advice.proven = is_optimal;
  }
  return advice;
}

// Unlike that of a `Scope`, this opener need not be in the lexicon.
Statistics evaluate(const Lexicon& lexicon, const Settings& settings, ClassKey key,
                    const std::optional<Word>& opener) {
  const Engine engine = engine_for(lexicon, settings);
  const PlanRequest request{engine.options(), {key}, opener ? Opening{*opener} : Opening()};
  const Plans plans = strategy_row(settings.strategy).plan(engine.lexicon(), request);
  return statistics_of(plans.classes.front().root, settings.tries);
}

}  // namespace motus
