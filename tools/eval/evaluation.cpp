#include "eval/evaluation.hpp"

#include <filesystem>

#include "analysis/checkpoint.hpp"
#include "analysis/games.hpp"
#include "analysis/verify.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/shared_options.hpp"
#include "common/solver_options.hpp"
#include "solve/puzzle.hpp"
#include "support/limits.hpp"

namespace motus::tools {
namespace {

// The checkpoint is saved however the search ends, and at growing intervals while it runs.
Plans plan_with_checkpoint(const std::string& path, const Lexicon& lexicon, PlanRequest request) {
  Ledger ledger;
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_empty(path, ignored)) {
    ledger = read_checkpoint(read_file(path, limits::kTreeBytes), path, lexicon, request);
    note(tr("eval.resumed", path));
  }
  request.ledger = &ledger;
  const auto save = [&] { write_file(path, write_checkpoint(ledger, lexicon, request)); };

  using Clock = std::chrono::steady_clock;
  std::chrono::seconds interval(1);
  Clock::time_point next_save = Clock::now() + interval;
  request.controls.on_bounds = [&, show = request.controls.on_bounds](const SearchBounds& bounds) {
    show(bounds);
    if (Clock::now() < next_save) return;
    save();
    interval = std::min(2 * interval, std::chrono::seconds(60));
    next_save = Clock::now() + interval;
  };
  Plans plans;
  try {
    plans = make_plans(lexicon, request);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::output_failed) save();
    throw;
  }
  save();
  return plans;
}

}  // namespace

std::string Contest::name_of(const Entrant& entrant) const {
  if (kind != Kind::strategies) return entrant.opener->str();
  return std::string(tools::name_of(entrant.strategy));
}

std::int64_t count_targets(const Lexicon& lexicon, const std::vector<ClassKey>& classes) {
  std::int64_t count = 0;
  for (const ClassKey key : classes) count += std::ssize(lexicon.targets(key));
  return count;
}

void summarise(Evaluation& evaluation, const Arguments& arguments) {
  const bool weighted = evaluation.settings.prior == Prior::frequency;
  evaluation.settings.tries = evaluation.plans.tries;
  evaluation.statistics = evaluation.plans.statistics();
  evaluation.all_targets = weighted || arguments.has("all-targets");
  evaluation.fewest_tries = arguments.has("fewest-tries");
  if (weighted) evaluation.weighted_mean = weighted_mean(evaluation.plans, evaluation.lexicon);
}

Evaluation play_all(const Arguments& arguments, const Lexicon& lexicon, const Settings& settings,
                    const Scope& scope) {
  Evaluation evaluation{lexicon_for(lexicon, settings), settings};
  const std::vector<ClassKey> classes = scope.classes(evaluation.lexicon, settings.rules);
  const Supervision supervision(arguments, count_targets(evaluation.lexicon, classes));
  const PlanRequest request{settings, classes, scope.opener, supervision.controls()};
  const std::optional<std::string> checkpoint = arguments.text("checkpoint");
  evaluation.plans = checkpoint ? plan_with_checkpoint(*checkpoint, lexicon, request)
                                : make_plans(lexicon, request);
  evaluation.interrupted = supervision.controls().progress.stop_requested();
  summarise(evaluation, arguments);
  return evaluation;
}

Evaluation replay_all(const Arguments& arguments, const Lexicon& lexicon, const Settings& settings,
                      const Scope& scope) {
  const std::string path = *arguments.text("verify");
  const VerifyRequest request{arguments.has("rules") ? std::optional(settings.rules) : std::nullopt,
                              tries_of(arguments), settings.hard, scope.lengths,
                              scope.first_letter};
  Verified verified = verify_tree(read_file(path, limits::kTreeBytes), path,
                                  lexicon_for(lexicon, settings), request);
  if (verified.other_lists) note(tr("eval.other_lists", path));
  verified.settings.prior = settings.prior;
  Evaluation evaluation{lexicon_for(lexicon, settings), verified.settings,
                        std::move(verified.plans)};
  evaluation.verified = true;
  summarise(evaluation, arguments);
  if (verified.all_targets) {
    evaluation.all_targets = true;
    evaluation.lexicon = lexicon.with_all_targets();
  }
  return evaluation;
}

}  // namespace motus::tools
