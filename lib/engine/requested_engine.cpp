// From a request to the rules, the limits and the engine.
#include <algorithm>

#include "motus/boards.hpp"
#include "motus/hangman.hpp"
#include "motus/request.hpp"

namespace motus {
namespace {

// An evaluation of every target studies a list. Everything else helps a player with a real game.
bool is_for_player(const Request& request) {
  return request.info("secrets") == nullptr || request.has("secrets") || request.has("grid");
}

bool has_own_lists(const Request& request) {
  return request.has("dict") || request.has("targets") || request.has("guesses") ||
         request.has("all-targets");
}

// A user who lists the targets knows better than the game's model.
Prior prior_of(const Request& request) {
  const bool is_modelled = request.has("for") ? !request.has("targets")
                                              : is_for_player(request) && !has_own_lists(request);
  const std::string name = request.text("prior").value_or(is_modelled ? "frequency" : "uniform");
  return name == "frequency" ? Prior::frequency : Prior::uniform;
}

// Without a prior, the search of a whole dictionary would keep a player waiting.
Variant strategy_of(const Request& request) {
  if (const auto name = request.text("strategy"))
    return request.strategy(*name).value_or(Variant());
  const bool is_quick = request.has("for")
                            ? prior_of(request) == Prior::frequency ||
                                  !(request.has("dict") || request.has("all-targets"))
                            : !has_own_lists(request);
  const bool searches = is_for_player(request) && is_quick && !request.has("boards");
  return {searches ? Strategy::lookahead : Strategy::entropy};
}

std::optional<Rules> rules_of(const Request& request) {
  std::optional<Rules> rules;
  if (const auto name = request.text("rules"))
    rules = name == "wordle" ? Rules::wordle : Rules::motus;
  const std::optional<RealGame> game = real_game_named(request.choice("for"));
  if (!game) return rules;
  const RealGameInfo& info = info_of(*game);
  if (rules && rules != info.rules) throw Error("option.other_rules", info.name, name_of(*rules));
  return info.rules;
}

}  // namespace

HardMode hard_mode_of(const Request& request) {
  for (const HardModeInfo& info : hard_modes()) {
    if (request.has(name_of(info.mode))) return info.mode;
  }
  return HardMode::off;
}

GivenRules given_rules_of(const Request& request) {
  return {rules_of(request), request.integer("tries"), hard_mode_of(request), prior_of(request)};
}

// OPTIMAL is a French word too: among other words and in capitals, it is an opener.
std::vector<Variant> compared_strategies(const Request& request) {
  const std::vector<std::string> names = request.items("compare");
  if (request.has("compare") && names.size() < 2) throw Error("compare.too_few");
  std::vector<Variant> compared;
  for (const std::string& name : names) {
    if (const std::optional<Variant> strategy =
            request.strategy(request.strategy(name) ? name : in_lower_case(fold(name)))) {
      compared.push_back(*strategy);
      continue;
    }
    if (std::ranges::none_of(names,
                             [&](const auto& one) { return request.strategy(one).has_value(); }))
      return {};
    throw Error("compare.mixed", shorten(name), option_named("strategy").choices);
  }
  return compared;
}

Options options_of(const Request& request) {
  const std::vector<Variant> compared = compared_strategies(request);
  const Variant player = compared.empty() ? strategy_of(request) : compared.back();
  const int boards = request.integer("boards").value_or(1);
  return given_rules_of(request).overrule(
      {.tries = request.choice("game") == "pendu" ? kHangmanMisses : default_tries(boards),
       .strategy = player.strategy,
       .fewest_tries = request.has("fewest-tries"),
       .any_win = request.has("any-win"),
       .most_wins = request.has("most-wins"),
       .own = player.own});
}

Controls controls_of(const Request& request) {
  Controls controls{.threads = request.integer("threads").value_or(0)};
  if (const auto seconds = request.seconds("time-limit")) controls.time_limit.emplace(*seconds);
  if (const auto memory = request.integer("memory")) controls.memory_bytes = *memory * kMebibyte;
  return controls;
}

Engine engine_of(const Request& request) {
  request.check();
  const Options options = options_of(request);  // Its faults are told before the lists are read.
  const Lexicon lexicon = lexicon_of(request);
  if (options.prior == Prior::frequency && !lexicon.has_weights() && request.on_note)
    request.on_note(translate(request.language, "solve.no_weights"));
  return Engine(is_for_player(request) ? with_familiar_words(lexicon) : lexicon, options);
}

}  // namespace motus
