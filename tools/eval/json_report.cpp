#include "eval/json_report.hpp"

#include "analysis/families.hpp"
#include "common/messages.hpp"
#include "common/solver_options.hpp"
#include "eval/report.hpp"

namespace motus::tools {
namespace {

using tools::json_of;

void add_figures(Json& json, const Statistics& statistics) {
  json["targets"] = statistics.targets;
  json["total_guesses"] = statistics.total_guesses;
  json["mean"] = statistics.mean();
  json["worst"] = statistics.worst;
  json["failures"] = statistics.failures;
}

Json json_of(const Plan& plan, int tries) {
  Json json = json_of(plan.key);
  json["opener"] = plan.root.guess.view();
  add_figures(json, statistics_of(plan.root, tries));
  json["proven"] = plan.proven;
  if (plan.lower_bound) json["lower_bound"] = *plan.lower_bound;
  return json;
}

// Under Wordle rules a class holds every first letter, and the heat map sets them apart.
Json first_letters_json(const Plans& plans) {
  std::map<ClassKey, Statistics> groups;
  for (const Plan& plan : plans.classes) {
    for_each_game(plan.root, [&](const std::vector<const Node*>& path) {
      Statistics& group = groups[ClassKey::of(path.back()->guess, Rules::motus)];
      add_game(group, static_cast<int>(path.size()), plans.tries);
    });
  }
  Json list = Json::array();
  for (const auto& [key, statistics] : groups)
    add_figures(list.emplace_back(json_of(key)), statistics);
  return list;
}

Json json_of(const GamePath& game) {
  return {{"target", game.back().view()},
          {"guesses", game.size()},
          {"path", std::vector<std::string>(game.begin(), game.end())}};
}

Json json_of(const Family& family) {
  Json json{{"pattern", family.pattern}};
  for (const GamePath& game : family.games) {
    json["words"].push_back({{"target", game.back().view()}, {"guesses", game.size()}});
  }
  return json;
}

Json json_of(const Entrant& entrant, const Contest& contest, Rules rules) {
  Json json{{"name", contest.name_of(entrant)},
            {"strategy", name_of(entrant.strategy)},
            {"opener", nullptr}};
  if (entrant.opener) {
    json["opener"] = entrant.opener->view();
    json.update(json_of(ClassKey::of(*entrant.opener, rules)));
  }
  return json;
}

Json json_of(const Showing& showing, const Contest& contest, Rules rules) {
  Json json = json_of(showing.entrant, contest, rules);
  json["rank"] = showing.rank;
  if (showing.bits) json["bits"] = *showing.bits;
  add_figures(json, showing.statistics);
  if (showing.weighted_mean) json["weighted_mean"] = *showing.weighted_mean;
  json["proven"] = showing.proven;
  if (showing.lower_bound) json["lower_bound"] = *showing.lower_bound;
  json["quicker"] = showing.quicker;
  json["slower"] = showing.slower;
  json["histogram"] = histogram_json(showing.statistics);
  return json;
}

void add_contest(Json& json, const Contest& contest, Rules rules) {
  Json& showings = json["comparison"] = Json::array();
  for (const Showing& showing : contest.showings) {
    showings.push_back(json_of(showing, contest, rules));
  }
  Json& left_out = json["cannot_always_win"] = Json::array();
  for (const Entrant& entrant : contest.cannot_win) {
    left_out.push_back(json_of(entrant, contest, rules));
  }
}

}  // namespace

Json json_of(ClassKey key) {
  const char letter = key.first_letter;
  return {{"length", key.length},
          {"first_letter", letter == '\0' ? Json() : Json(std::string(1, letter))}};
}

Json histogram_json(const Statistics& statistics) {
  Json json = Json::object();
  for (const auto& [cost, count] : statistics.histogram) json[std::to_string(cost)] = count;
  return json;
}

Json json_of(const Evaluation& evaluation) {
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
  if (evaluation.contest) add_contest(json, *evaluation.contest, settings.rules);
  json["histogram"] = histogram_json(evaluation.statistics);
  for (const Plan& plan : plans.classes) json["classes"].push_back(json_of(plan, plans.tries));
  if (settings.rules == Rules::wordle) json["first_letters"] = first_letters_json(plans);
  const std::vector<GamePath> hardest = hardest_games(plans, kHardestShown);
  for (const GamePath& game : hardest) json["hardest"].push_back(json_of(game));
  Json& families = json["families"] = Json::array();
  for (const Family& family : families_of(plans, hardest)) families.push_back(json_of(family));
  return json;
}

void print_json(const Evaluation& evaluation) { print_json(json_of(evaluation)); }

void print_json(const Error& refusal) {
  const bool is_tree = refusal.code().starts_with("verify.");
  Json json{{"error", is_tree ? "invalid_tree" : "no_strategy"}, {"message", describe(refusal)}};
  if (is_tree) json["valid"] = false;
  print_json(json);
}

}  // namespace motus::tools
