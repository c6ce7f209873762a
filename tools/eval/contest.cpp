#include "eval/contest.hpp"

#include <algorithm>

#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/shared_options.hpp"
#include "common/solver_options.hpp"
#include "solve/puzzle.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

// The entrants that meet on the same targets.
struct Heat {
  std::vector<ClassKey> classes;
  std::vector<Entrant> entrants;
};

std::optional<Strategy> strategy_in_any_case(std::string_view text) {
  std::string name = fold(text);
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return strategy_named(name);
}

// OPTIMAL is a French word too: among other words and in capitals, it is an opener.
std::vector<Entrant> listed_entrants(const Arguments& arguments) {
  std::string list = *arguments.text("compare");
  std::ranges::replace(list, ',', ' ');
  const std::vector<std::string_view> names = split_on_spaces(list);
  if (names.size() < 2) throw Error("contest.too_few");
  const auto stranger = std::ranges::find_if_not(
      names, [](std::string_view name) { return strategy_in_any_case(name).has_value(); });

  std::vector<Entrant> entrants;
  for (const std::string_view name : names) {
    if (stranger != names.end() && strategy_named(name)) {
      throw Error("contest.mixed", shorten(*stranger));
    }
    const Entrant entrant = stranger == names.end()
                                ? Entrant{*strategy_in_any_case(name)}
                                : Entrant{settings_of(arguments).strategy, Word(name)};
    if (std::ranges::find(entrants, entrant) != entrants.end())
      throw Error("contest.repeated", name);
    entrants.push_back(entrant);
  }
  return entrants;
}

// --time-limit needs one `optimal` among the strategies, and --prior needs none.
Settings contest_settings(const Arguments& arguments, Contest::Kind kind,
                          const std::vector<Entrant>& listed) {
  arguments.refuse_with("compare", {"rank-openers", "verify", "checkpoint", "fewest-tries"});
  arguments.refuse_with("rank-openers", {"opener", "verify", "checkpoint", "fewest-tries"});
  arguments.refuse_with("compare", {kind == Contest::Kind::strategies ? "strategy" : "opener"});
  if (kind != Contest::Kind::strategies) return settings_of(arguments);
  return settings_of(arguments, std::ranges::max(listed, {}, &Entrant::strategy).strategy);
}

Heat listed_heat(const Arguments& arguments, const Evaluation& evaluation,
                 std::vector<Entrant> entrants) {
  const Rules rules = evaluation.settings.rules;
  const std::optional<Word> first = entrants.front().opener;
  Heat heat;
  for (Entrant& entrant : entrants) {
    Scope scope(arguments);
    if (entrant.opener) {
      if (ClassKey::of(*entrant.opener, rules) != ClassKey::of(*first, rules)) {
        throw Error("contest.other_class", *first, *entrant.opener);
      }
      scope.fix_opener(*entrant.opener, rules);
    }
    heat.classes = scope.classes(evaluation.lexicon, rules);
    entrant.opener = scope.opener;
  }
  heat.entrants = std::move(entrants);
  return heat;
}

std::vector<Heat> ranking_heats(const Arguments& arguments, const Evaluation& evaluation,
                                int openers) {
  const Settings& settings = evaluation.settings;
  std::vector<Heat> heats;
  for (const ClassKey key : Scope(arguments).classes(evaluation.lexicon, settings.rules)) {
    heats.push_back({{key}, promising_openers(evaluation.lexicon, settings, key, openers)});
  }
  return heats;
}

void run_heats(const Arguments& arguments, const std::vector<Heat>& heats, Evaluation& evaluation) {
  std::int64_t games = 0;
  for (const Heat& heat : heats) {
    games += count_targets(evaluation.lexicon, heat.classes) * std::ssize(heat.entrants);
  }
  const Supervision supervision(arguments, games);
  const SearchControls& controls = supervision.controls();
  const auto start = std::chrono::steady_clock::now();
  Contest& contest = *evaluation.contest;
  for (const Heat& heat : heats) {
    Comparison found =
        compare(evaluation.lexicon, {evaluation.settings, heat.classes, {}, controls},
                heat.entrants, start);
    if (contest.kind == Contest::Kind::ranking) {
      std::ranges::sort(found.showings, {}, &Showing::rank);
    }
    evaluation.settings.strategy =
        std::ranges::find(found.showings, 1, &Showing::rank)->entrant.strategy;
    std::ranges::move(found.showings, std::back_inserter(contest.showings));
    std::ranges::move(found.cannot_win, std::back_inserter(contest.cannot_win));
    std::ranges::move(found.best.classes, std::back_inserter(evaluation.plans.classes));
    evaluation.interrupted = controls.progress.stop_requested();
    if (evaluation.interrupted) break;
  }
  evaluation.plans.tries = evaluation.settings.tries;
}

}  // namespace

bool wants_contest(const Arguments& arguments) {
  return arguments.has("compare") || arguments.has("rank-openers");
}

Evaluation hold_contest(const Arguments& arguments) {
  using Kind = Contest::Kind;
  const std::optional<int> openers = arguments.integer("rank-openers", 1, limits::kTop);
  const std::vector<Entrant> listed = openers ? std::vector<Entrant>() : listed_entrants(arguments);
  const Kind kind = openers                 ? Kind::ranking
                    : listed.front().opener ? Kind::openers
                                            : Kind::strategies;
  const Settings settings = contest_settings(arguments, kind, listed);
  Evaluation evaluation{.lexicon = lexicon_for(load_lexicon(arguments, settings.prior), settings),
                        .settings = settings,
                        .contest = Contest{kind}};
  run_heats(arguments,
            openers ? ranking_heats(arguments, evaluation, *openers)
                    : std::vector{listed_heat(arguments, evaluation, listed)},
            evaluation);
  summarise(evaluation, arguments);
  for (const Entrant& entrant : evaluation.contest->cannot_win) {
    note(tr("contest.cannot_win", evaluation.contest->name_of(entrant), settings.tries));
  }
  return evaluation;
}

}  // namespace motus::tools
