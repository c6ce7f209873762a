#include "analysis/games.hpp"
#include "common/json.hpp"
#include "common/messages.hpp"
#include "common/solver_options.hpp"
#include "eval/report.hpp"

namespace motus::tools {
namespace {

void add_figures(Json& json, const Statistics& statistics) {
  json["targets"] = statistics.targets;
  json["total_guesses"] = statistics.total_guesses;
  json["mean"] = statistics.mean();
  json["worst"] = statistics.worst;
  json["failures"] = statistics.failures;
}

Json json_of(const Plan& plan, int tries) {
  const char letter = plan.key.first_letter;
  Json json{{"length", plan.key.length},
            {"first_letter", letter == '\0' ? Json() : Json(std::string(1, letter))},
            {"opener", plan.root.guess.view()}};
  add_figures(json, statistics_of(plan.root, tries));
  json["proven"] = plan.proven;
  if (plan.lower_bound) json["lower_bound"] = *plan.lower_bound;
  return json;
}

Json json_of(const GamePath& game) {
  return {{"target", game.back().view()},
          {"guesses", game.size()},
          {"path", std::vector<std::string>(game.begin(), game.end())}};
}

}  // namespace

void print_json(const Evaluation& evaluation) {
  const Plans& plans = evaluation.plans;
  const Settings& settings = evaluation.settings;
  Json json;
  add_figures(json, evaluation.statistics);
  if (evaluation.weighted_mean) json["weighted_mean"] = *evaluation.weighted_mean;
  json["proven"] = plans.proven();
  if (plans.lower_bound()) json["lower_bound"] = *plans.lower_bound();
  json["strategy"] = evaluation.verified ? Json() : Json(name_of(settings.strategy));
  json["rules"] = settings.rules == Rules::motus ? "motus" : "wordle";
  json["hard"] = settings.hard;
  json["tries"] = plans.tries;
  if (evaluation.verified) json["valid"] = true;
  for (const auto& [guesses, count] : evaluation.statistics.histogram) {
    json["histogram"][std::to_string(guesses)] = count;
  }
  for (const Plan& plan : plans.classes) json["classes"].push_back(json_of(plan, plans.tries));
  for (const GamePath& game : hardest_games(plans, kHardestShown))
    json["hardest"].push_back(json_of(game));
  print_json(json);
}

void print_json(const Error& refusal) {
  const bool is_tree = refusal.code().starts_with("verify.");
  Json json{{"error", is_tree ? "invalid_tree" : "no_strategy"}, {"message", describe(refusal)}};
  if (is_tree) json["valid"] = false;
  print_json(json);
}

}  // namespace motus::tools
