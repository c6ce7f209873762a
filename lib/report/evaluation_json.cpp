#include <algorithm>
#include <cmath>
#include <utility>

#include "motus/opener_grid.hpp"
#include "motus/random_play.hpp"
#include "report/json.hpp"
#include "search/families.hpp"
#include "search/tree.hpp"
#include "trees/node_json.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace report {
namespace {

Json class_json(ClassKey key) {
  const char letter = key.first_letter;
  return {{"length", key.length},
          {"first_letter", letter == '\0' ? Json() : Json(std::string(1, letter))}};
}

void add_claim(Json& json, bool proven, std::optional<std::int64_t> lower_bound,
               const std::vector<Opening>& restricted_to,
               std::optional<double> weighted_lower_bound = std::nullopt,
               const std::optional<Losses>& losses = std::nullopt) {
  json["proven"] = proven;
  Json& openings = json["restricted_to"];
  // The codes stay, since the whole document is spelled at the end.
  for (const Opening& opening : restricted_to) openings.push_back(motus::text_of(opening, {}));
  if (losses && losses->lost > 0) {
    add_loss_bound(json, *losses);
  } else if (weighted_lower_bound) {
    json["weighted_lower_bound"] = *weighted_lower_bound;
  } else if (lower_bound) {
    json["lower_bound"] = *lower_bound;
  }
}

void add_figures(Json& json, const Statistics& statistics) {
  json["targets"] = statistics.targets;
  json["total_guesses"] = statistics.total_guesses;
  json["mean"] = statistics.mean();
  json["worst"] = statistics.worst;
  json["failures"] = statistics.failures;
}

void add_weighted(Json& json, const WeightedStatistics& statistics) {
  json["weighted_mean"] = statistics.mean();
  json["loss_chance"] = statistics.lost / statistics.weight;
}

void add_weighted_histogram(Json& json, const WeightedStatistics& statistics) {
  for (const auto& [guesses, weight] : statistics.histogram)
    json["weighted_histogram"][std::to_string(guesses)] = weight / statistics.weight;
}

// Each entry of `list` is a class that `rules` make, in order.
void add_weighted_classes(Json& list, const Evaluation& evaluation, Rules rules) {
  if (!evaluation.weighted_mean) return;
  auto entry = list.begin();
  for (const auto& [key, statistics] : evaluation.weighted_by_class(rules))
    add_weighted(*entry++, statistics);
}

Json plan_json(const Plan& plan, int tries) {
  Json json = class_json(plan.key);
  json["opener"] = plan.root.guess.view();
  add_figures(json, statistics_of(plan.root, tries));
  add_claim(json, plan.proven, plan.lower_bound, plan.restricted_to, plan.weighted_lower_bound,
            plan.losses);
  return json;
}

// Under Wordle rules a class holds every first letter, and the heat map sets them apart.
Json first_letters_json(const Evaluation& evaluation) {
  std::map<ClassKey, Statistics> groups;
  for (const Plan& plan : evaluation.classes) {
    for_each_game(plan.root, [&](const std::vector<const Node*>& path) {
      Statistics& group = groups[ClassKey::of(path.back()->guess, Rules::motus)];
      add_game(group, static_cast<int>(path.size()), evaluation.options.tries);
    });
  }
  Json list = Json::array();
  for (const auto& [key, statistics] : groups) {
    add_figures(list.emplace_back(class_json(key)), statistics);
  }
  add_weighted_classes(list, evaluation, Rules::motus);
  return list;
}

Json game_json(const GamePath& game) {
  return {
      {"target", game.back().view()}, {"guesses", game.size()}, {"path", report::json_of(game)}};
}

Json family_json(const Family& family) {
  Json json{{"pattern", family.pattern}};
  for (const GamePath& game : family.games) {
    json["words"].push_back({{"target", game.back().view()}, {"guesses", game.size()}});
  }
  return json;
}

Json variant_json(const Variant& variant, const Comparison& comparison, Rules rules) {
  Json json{{"name", comparison.name_of(variant)},
            {"strategy", variant.strategy_name()},
            {"opener", nullptr}};
  if (!variant.opening.empty()) {
    json["opener"] = motus::text_of(variant.opening, comparison.alphabet);
    json.update(class_json(ClassKey::of(variant.opening.front(), rules)));
  }
  return json;
}

Json result_json(const VariantResult& result, const Comparison& comparison, Rules rules) {
  Json json = variant_json(result.variant, comparison, rules);
  json["rank"] = result.rank;
  json["place"] = result.place;
  if (result.bits) json["bits"] = *result.bits;
  add_figures(json, result.statistics);
  if (result.weighted_mean) json["weighted_mean"] = *result.weighted_mean;
  const Opening& opening = result.variant.opening;
  add_claim(json, result.proven, result.lower_bound,
            std::vector<Opening>(opening.empty() ? 0 : 1, opening), result.weighted_lower_bound,
            result.losses);
  if (result.losses && result.weighted_mean)
    json["loss_chance"] = result.losses->shown(result.losses->lost);
  json["quicker"] = result.quicker;
  json["slower"] = result.slower;
  json["histogram"] = histogram_json(result.statistics);
  return json;
}

void add_comparison(Json& json, const Comparison& comparison, Rules rules) {
  Json& results = json["comparison"] = Json::array();
  for (const VariantResult& result : comparison.results) {
    results.push_back(result_json(result, comparison, rules));
  }
  if (comparison.kind == Comparison::Kind::ranking) json["preselected"] = comparison.preselected;
  Json& left_out = json["cannot_always_win"] = Json::array();
  for (const Variant& variant : comparison.cannot_win) {
    left_out.push_back(variant_json(variant, comparison, rules));
  }
}

Json hangman_figures(const HangmanStatistics& statistics) {
  const Statistics& all = statistics.misses;
  return {{"targets", all.targets},
          {"total_misses", all.total_guesses},
          {"total_guesses", statistics.letters_named},
          {"mean", all.mean()},
          {"worst", all.worst},
          {"failures", all.failures}};
}

}  // namespace

void add_loss_bound(Json& json, const Losses& losses) {
  if (losses.weight > 0) {
    json["loss_chance_lower_bound"] = losses.shown(losses.lower_bound);
  } else {
    json["failures_lower_bound"] = std::llround(losses.lower_bound);
  }
}

Json histogram_json(const Statistics& statistics) {
  Json json = Json::object();
  for (const auto& [cost, count] : statistics.histogram) json[std::to_string(cost)] = count;
  return json;
}

Json json_of(const Evaluation& evaluation) {
  using Source = Evaluation::Source;
  const Options& options = evaluation.options;
  Json json;
  add_figures(json, evaluation.statistics);
  if (evaluation.unknown) {
    json["unknown"] = evaluation.unknown->size();
    json["unknown_words"] = json_of(*evaluation.unknown);
  }
  if (evaluation.weighted_mean) {
    const WeightedStatistics all = evaluation.weighted();
    add_weighted(json, all);
    json["weighted_mean"] = *evaluation.weighted_mean;  // To the last bit.
    add_weighted_histogram(json, all);
  }
  add_claim(json, evaluation.proven(), evaluation.lower_bound(), evaluation.restricted_to(),
            evaluation.weighted_lower_bound, evaluation.losses());
  json["cut_short"] = evaluation.cut_short;
  json["vocabulary"] = name_of(vocabulary_of(evaluation.lexicon));
  if (options.most_wins) json["most_wins"] = true;
  if (options.any_win) json["any_win"] = true;
  if (const Shard shard = evaluation.shard; shard.count > 1) {
    json["shard"] = {{"number", shard.number}, {"count", shard.count}};
  }
  if (evaluation.merged || evaluation.shard.count > 1)
    json["open_openers"] = evaluation.open_openers;
  json["strategy"] = evaluation.source == Source::strategy && !options.own
                         ? Json(name_of(options.strategy))
                         : Json();
  json["rules"] = name_of(options.rules);
  if (const auto game = real_game_of(evaluation.lexicon)) json["for"] = info_of(*game).name;
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  if (!alphabet.is_a_to_z()) json["alphabet"] = alphabet.name();
  add_hard_mode(json, options.hard_mode);
  json["tries"] = options.tries;
  if (evaluation.source == Source::tree_file) json["valid"] = true;
  if (evaluation.comparison) add_comparison(json, *evaluation.comparison, options.rules);
  json["histogram"] = histogram_json(evaluation.statistics);
  for (const Plan& plan : evaluation.classes) {
    json["classes"].push_back(plan_json(plan, options.tries));
  }
  add_weighted_classes(json["classes"], evaluation, options.rules);
  if (options.rules == Rules::wordle) json["first_letters"] = first_letters_json(evaluation);
  const std::vector<GamePath> hardest = evaluation.hardest();
  for (const GamePath& game : hardest) json["hardest"].push_back(game_json(game));
  Json& families = json["families"] = Json::array();
  const auto is_hidden = [&](const GamePath& game) {
    return evaluation.weighted_mean && is_withheld(evaluation.lexicon, game.back()) &&
           std::ranges::count(hardest, game) == 0;
  };
  for (Family& family : families_of(evaluation.classes, hardest)) {
    std::erase_if(family.games, is_hidden);
    families.push_back(family_json(family));
  }
  return spelled(std::move(json), alphabet);
}

}  // namespace report

std::string to_json(const Evaluation& evaluation, Language language) {
  report::Json json = report::json_of(evaluation);
  json["claims"] = claims_of(evaluation, language);
  return report::text_of(json);
}

std::string to_json(const RandomEvaluation& evaluation) {
  using report::Json;
  const WeightedStatistics& games = evaluation.games;
  Json json{{"targets", std::llround(games.weight)},
            {"mean", games.mean()},
            {"win_rate", 1 - games.lost / games.weight},
            {"worst", games.histogram.rbegin()->first},
            {"strategy", "random"},
            {"opener", evaluation.opening.empty()
                           ? Json()
                           : Json(text_of(evaluation.opening, evaluation.alphabet))},
            {"rules", name_of(evaluation.options.rules)},
            {"tries", evaluation.options.tries}};
  for (const auto& [guesses, count] : games.histogram)
    json["histogram"][std::to_string(guesses)] = count;
  if (evaluation.weighted) {
    report::add_weighted(json, *evaluation.weighted);
    report::add_weighted_histogram(json, *evaluation.weighted);
  }
  return report::text_of(json);
}

std::string to_json(const OpenerGrid& grid) {
  using report::Json;
  Json json{{"vocabulary", name_of(grid.vocabulary)}, {"classes", Json::array()}};
  for (const auto& [key, opener] : grid.cells) {
    Json& cell = json["classes"].emplace_back(report::class_json(key));
    cell.update({{"opener", opener.word.view()}, {"bits", opener.bits}});
    if (opener.expected_guesses) cell["expected_guesses"] = *opener.expected_guesses;
  }
  return report::text_of(report::spelled(std::move(json), grid.alphabet));
}

std::string to_json(const HangmanEvaluation& evaluation) {
  using report::Json;
  Json json = report::hangman_figures(evaluation.statistics);
  if (evaluation.weighted_mean) json["weighted_mean"] = *evaluation.weighted_mean;
  report::add_claim(json, false, std::nullopt, {});
  json.update({{"game", "pendu"},
               {"tries", evaluation.options.tries},
               {"histogram", report::histogram_json(evaluation.statistics.misses)}});
  for (const HangmanEvaluation::Length& length : evaluation.lengths) {
    Json entry = report::class_json({length.length});
    entry["opener"] = std::string(1, length.opener());
    entry.update(report::hangman_figures(length.statistics));
    json["classes"].push_back(std::move(entry));
  }
  for (const HangmanGame& game : evaluation.hardest()) {
    json["hardest"].push_back(
        {{"target", game.target.view()}, {"misses", game.misses}, {"letters", game.letters}});
  }
  return report::text_of(report::spelled(std::move(json), evaluation.alphabet));
}

}  // namespace motus
