#include "motus/engine.hpp"

#include <algorithm>
#include <utility>

#include "engine/comparison.hpp"
#include "engine/fixed_openings.hpp"
#include "engine/review.hpp"
#include "engine/secrets.hpp"
#include "search/advice.hpp"
#include "search/evaluation.hpp"
#include "search/groups.hpp"
#include "search/scope.hpp"
#include "trees/merge.hpp"
#include "trees/resume.hpp"
#include "trees/start_tree.hpp"
#include "words/alphabet.hpp"
#include "words/candidates.hpp"

namespace motus {
namespace {

// The first option in use, of those that only a single proof takes.
const char* proof_option_of(const Scope& scope, const Controls& controls) {
  if (scope.shard.count != 1) return "shard";
  if (!controls.merge.empty()) return "merge";
  if (controls.start_from) return "start-from";
  return controls.checkpoint ? "checkpoint" : nullptr;
}

void require_no_proof_option(const Scope& scope, const Controls& controls) {
  if (const char* name = proof_option_of(scope, controls)) {
    throw Error("option.needs_value", name, "strategy", "optimal");
  }
}

void require_valid_shards(const Options& options, const Scope& scope, const Controls& controls,
                          bool ranks_openings = false) {
  const Shard shard = scope.shard;
  if (shard.number < 1 || shard.number > shard.count) {
    throw Error("eval.bad_shard", std::to_string(shard.number) + "/" + std::to_string(shard.count));
  }
  const bool merges = !controls.merge.empty();
  if (shard.count == 1 && !merges) return;
  const char* name = merges ? "merge" : "shard";
  if (merges && shard.count > 1) throw Error("option.conflict", name, "shard");
  if (merges && controls.start_from) throw Error("option.conflict", name, "start-from");
  if (!scope.opening.empty() && !ranks_openings) throw Error("option.conflict", name, "opener");
  if (options.fewest_tries) throw Error("option.conflict", name, "fewest-tries");
  if (!merges && !controls.checkpoint) throw Error("option.needs", name, "checkpoint");
}

std::optional<FileLock> lock_checkpoint(const Controls& controls) {
  if (!controls.checkpoint) return std::nullopt;
  require_replaceable_checkpoint(controls);
  return std::optional<FileLock>(std::in_place, *controls.checkpoint);
}

Plans prove(const Lexicon& lexicon, PlanRequest request, const Controls& controls) {
  if (!controls.merge.empty()) {
    return merge_checkpoints(lexicon, request, controls.merge, controls.checkpoint);
  }
  if (controls.start_from)
    request.start_from = read_start_trees(*controls.start_from, lexicon, request);
  if (!controls.checkpoint) return strategy_row(request.options).plan(lexicon, request);
  return plan_with_checkpoint(lexicon, request, *controls.checkpoint, controls.on_resume);
}

// `option` is the name that the command line gives to this kind of comparison.
void require_comparable(const char* option, const Options& options, const Scope& scope,
                        const Controls& controls) {
  if (const char* name = proof_option_of(scope, controls))
    throw Error("option.conflict", option, name);
  if (options.fewest_tries) throw Error("option.conflict", option, "fewest-tries");
  if (options.any_win) throw Error("option.conflict", option, "any-win");
}

void require_distinct(Comparison::Kind kind, const std::vector<Variant>& variants,
                      const Alphabet& alphabet) {
  if (variants.size() < 2) throw Error("compare.too_few");
  for (const Variant& variant : variants) {
    if (std::ranges::count(variants, variant) > 1) {
      throw Error("compare.repeated",
                  Comparison{.kind = kind, .alphabet = alphabet}.name_of(variant));
    }
  }
}

// With what is known without a row.
Lexicon narrowed_by(const GameSoFar& game, const Lexicon& lexicon, HardMode mode) {
  if (game.clues().empty()) return lexicon;
  const auto ignores_clue = [&](ClueKinds kinds) {
    return [kinds, clues = game.clues()](const Word& word) {
      return std::ranges::any_of(clues, [&](const Clue& clue) {
        return (kinds & bit_of(clue.kind)) != 0 && !meets(word, clue);
      });
    };
  };
  return refusing(ruling_out(lexicon, ignores_clue(kEveryClue)), ignores_clue(binding_clues(mode)));
}

}  // namespace

Engine::Engine(const Lexicon& lexicon, const Options& options)
    : lexicon_(lexicon_for(lexicon, options.prior)), options_(options) {
  require_valid(options);
}

Advice Engine::advise(ClassKey key, const std::vector<Row>& rows, std::size_t top,
                      const Controls& controls) const {
  Advice advice;
  run_under(controls, 0, [&](const SearchControls& search) {
    advice = advice_after(lexicon_, key, rows, {options_, top, search});
  });
  advice.alphabet = lexicon_.alphabet();
  if (!advice.solved) {
    const auto fits = [&](const Word& word) { return fits_rows(word, rows); };
    advice.others = other_words(lexicon_, key, fits, advice.candidates);
    advice.withheld = withhold_crude(lexicon_, advice.candidates);
  }
  return advice;
}

Advice Engine::advise_on(const GameSoFar& game, std::size_t top, const Controls& controls) const {
  require_same(game.alphabet(), lexicon_.alphabet());
  Advice advice = Engine(narrowed_by(game, lexicon_, options_.hard_mode), options_)
                      .advise(game.key(), game.rows(), top, controls);
  advice.known = game.clues();
  return advice;
}

Advice Engine::groups_on(const GameSoFar& game, const std::vector<Word>& guesses) const {
  Advice advice = advise_on(game, 0);
  const Lexicon lexicon = narrowed_by(game, lexicon_, options_.hard_mode);
  const Puzzle puzzle(lexicon, options_, game.key(), game.rows(), guesses);
  advice.groups = groups_of(puzzle.words_of(puzzle.start().targets), guesses);
  for (Group& group : advice.groups) withhold_crude(lexicon, group.words);
  return advice;
}

Review Engine::review(const std::vector<Row>& rows, const std::optional<Word>& target,
                      const Controls& controls) const {
  Review result;
  run_under(controls, 0, [&](const SearchControls& search) {
    result = review_game(lexicon_, options_, rows, target, search.progress, controls.on_progress);
  });
  return result;
}

Evaluation Engine::evaluate(const Scope& scope, const Controls& controls) const {
  const StrategyRow strategy = strategy_row(options_);
  if (!strategy.info.proves) require_no_proof_option(scope, controls);
  require_valid_shards(options_, scope, controls);
  const std::optional<FileLock> lock = lock_checkpoint(controls);
  const Lexicon lexicon =
      lexicon_for(lexicon_of_stored_work(lexicon_, options_, scope, controls), options_.prior);
  const std::vector<ClassKey> classes = classes_in(lexicon, options_.rules, scope);
  Plans plans;
  run_under(controls, count_targets(lexicon, classes), [&](const SearchControls& search) {
    PlanRequest request{options_, classes, scope.opening, search};
    request.shard = scope.shard;
    plans =
        strategy.info.proves ? prove(lexicon, request, controls) : strategy.plan(lexicon, request);
  });
  if (!scope.opening.empty()) plans.classes.front().restricted_to = {scope.opening};
  Evaluation evaluation = evaluation_of(lexicon, options_, std::move(plans));
  evaluation.shard = scope.shard;
  evaluation.merged = !controls.merge.empty();
  return evaluation;
}

Evaluation Engine::evaluate_secrets(const std::vector<Word>& secrets, const Scope& scope,
                                    const Controls& controls) const {
  if (const char* name = proof_option_of(scope, controls))
    throw Error("option.conflict", "secrets", name);
  return play_secrets(lexicon_, options_, secrets, scope, controls);
}

Evaluation Engine::evaluate_custom(const CustomStrategy& strategy, const Scope& scope,
                                   const Controls& controls) const {
  Options options = options_;
  options.own = std::make_shared<OwnStrategy>(OwnStrategy{"", strategy});
  return Engine(lexicon_, options).evaluate(scope, controls);
}

Evaluation Engine::compare_strategies(const std::vector<Strategy>& strategies, const Scope& scope,
                                      const Controls& controls) const {
  std::vector<Variant> variants;
  variants.reserve(strategies.size());
  for (const Strategy strategy : strategies) variants.push_back({strategy});
  return compare_variants(std::move(variants), scope, controls);
}

Evaluation Engine::compare_variants(std::vector<Variant> strategies, const Scope& scope,
                                    const Controls& controls) const {
  constexpr auto kKind = Comparison::Kind::strategies;
  require_comparable("compare", options_, scope, controls);
  if (options_.most_wins) throw Error("option.conflict", "compare", "most-wins");
  VariantGroup group{classes_in(lexicon_, options_.rules, scope), std::move(strategies)};
  for (Variant& variant : group.variants) {
    require_valid({.strategy = variant.strategy, .prior = options_.prior});
    variant.opening = scope.opening;
  }
  require_distinct(kKind, group.variants, lexicon_.alphabet());
  Evaluation evaluation = compare(lexicon_, options_, kKind, {group}, controls);
  if (!scope.opening.empty()) evaluation.classes.front().restricted_to = {scope.opening};
  return evaluation;
}

Evaluation Engine::compare_openings(const std::vector<Opening>& openings, const Scope& scope,
                                    const Controls& controls) const {
  constexpr auto kKind = Comparison::Kind::openings;
  require_comparable("compare", options_, scope, controls);
  if (!scope.opening.empty()) throw Error("option.conflict", "compare", "opener");
  VariantGroup group;
  for (const Opening& opening : openings) {
    if (opening.empty()) throw Error("compare.too_few");
    const Word& first = openings.front().front();
    if (!ClassKey::of(first, options_.rules).holds(opening.front())) {
      throw Error("compare.other_class", lexicon_.alphabet().spell(first),
                  lexicon_.alphabet().spell(opening.front()));
    }
    group.classes =
        classes_in(lexicon_, options_.rules, {scope.lengths, scope.first_letter, opening});
    group.variants.push_back({options_.strategy, opening, options_.own});
  }
  require_distinct(kKind, group.variants, lexicon_.alphabet());
  return compare(lexicon_, options_, kKind, {group}, controls);
}

Evaluation Engine::rank_openers(std::size_t count, const Scope& scope,
                                const Controls& controls) const {
  require_comparable("rank-openers", options_, scope, controls);
  if (!scope.opening.empty()) throw Error("option.conflict", "rank-openers", "opener");
  if (count == 0) throw Error("compare.no_opener");
  if (strategy_row(options_).info.proves) {
    return rank_all_openers(lexicon_, options_, classes_in(lexicon_, options_.rules, scope), count,
                            controls);
  }
  std::vector<VariantGroup> groups;
  run_under(controls, 0, [&](const SearchControls& search) {
    for (const ClassKey key : classes_in(lexicon_, options_.rules, scope)) {
      groups.push_back({{key},
                        promising_openers(lexicon_, options_, key, count,
                                          {{controls.stop}, search.memory_bytes})});
    }
  });
  return compare(lexicon_, options_, Comparison::Kind::ranking, groups, controls);
}

Evaluation Engine::rank_openings(std::size_t count, std::size_t length, const Scope& scope,
                                 const Controls& controls) const {
  if (length == 1 && scope.opening.empty()) return rank_openers(count, scope, controls);
  require_comparable("rank-openers", options_, {}, {.start_from = controls.start_from});
  if (options_.most_wins) throw Error("option.conflict", "opening-length", "most-wins");
  if (count == 0) throw Error("compare.no_opener");
  if (length <= scope.opening.size() || std::cmp_greater_equal(length, options_.tries))
    throw Error("compare.opening_length", length, scope.opening.size() + 1, options_.tries - 1);
  const exact::OpeningRequest request{scope.opening, length, count,
                                      strategy_row(options_).info.proves, scope.shard};
  if (!request.proves) require_no_proof_option(scope, controls);
  if (const char* name = proof_option_of(scope, controls);
      name != nullptr && !request.can_be_proven())
    throw Error("compare.no_proof_to_save", name);
  require_valid_shards(options_, scope, controls, true);
  const std::optional<FileLock> lock = lock_checkpoint(controls);
  return rank_fixed_openings(lexicon_, options_, classes_in(lexicon_, options_.rules, scope),
                             request, controls);
}

}  // namespace motus
