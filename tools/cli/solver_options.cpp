#include "cli/solver_options.hpp"

#include <algorithm>

#include "cli/list_options.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/refused_words.hpp"
#include "cli/shared_options.hpp"
#include "motus/batch.hpp"
#include "motus/boards.hpp"

namespace motus::tools {
namespace {

std::string strategy_help() {
  std::vector<std::string> parts;
  for (const StrategyInfo& info : strategies()) {
    parts.push_back(tr(
        info.strategy == Options().strategy ? "solve.help.default_strategy" : "solve.help.strategy",
        info.name, tr(info.summary)));
  }
  return join(parts, tr("solve.help.semicolon"));
}

Option strategy_option() {
  Option option{.name = "strategy", .make_help = strategy_help};
  for (const StrategyInfo& info : strategies()) option.choices.push_back(info.name);
  return option;
}

bool proves(Strategy strategy) { return strategies()[static_cast<int>(strategy)].proves; }

// A user who lists the targets knows better than the game's model.
Prior prior_of(const Arguments& arguments) {
  const bool is_modelled = arguments.has("for") && !arguments.has("targets");
  const std::string name = arguments.text("prior").value_or(is_modelled ? "frequency" : "uniform");
  return name == "frequency" ? Prior::frequency : Prior::uniform;
}

}  // namespace

std::vector<Option> with_solver_options(std::vector<Option> options) {
  options.insert(options.end(), {for_option(), rules_option(), tries_option()});
  options = around_hard_options(std::move(options),
                                {strategy_option(),
                                 {"prior", "", "solve.help.prior", {"uniform", "frequency"}},
                                 {"fewest-tries", "", "solve.help.fewest_tries"},
                                 {"time-limit", "SECONDS", "solve.help.time_limit"},
                                 {"memory", "MIB", "solve.help.memory"}});
  options = with_list_options(std::move(options));
  options.insert(options.end(), {any_word_option(),
                                 {"exclude", "WORD,WORD", "solve.help.exclude"},
                                 {"refused", "FILE", "solve.help.refused"},
                                 threads_option(),
                                 {"simd", "NAME", "solve.help.simd"},
                                 format_option()});
  return options;
}

Options options_of(const Arguments& arguments, std::vector<Strategy> compared) {
  Options options{
      .rules = rules_of(arguments),
      .tries = tries_of(arguments).value_or(default_tries(boards_of(arguments).value_or(1))),
      .hard_mode = hard_mode_of(arguments),
      .prior = prior_of(arguments)};
  if (compared.empty()) {
    compared = {strategy_named(arguments.text("strategy").value_or("")).value_or(options.strategy)};
  }
  for (const Strategy strategy : compared) {
    options.strategy = strategy;
    require_valid(options);
  }
  arguments.require(std::ranges::any_of(compared, proves), "--strategy optimal",
                    {"fewest-tries", "time-limit", "checkpoint"});
  arguments.refuse_with("fewest-tries", {"tries"});
  options.fewest_tries = arguments.has("fewest-tries");
  limits_of(arguments);  // A wrong value is reported before the lists are read.
  if (const std::optional<std::string> simd = arguments.text("simd")) use_simd_target(*simd);
  return options;
}

HangmanOptions hangman_options_of(const Arguments& arguments) {
  return {tries_of(arguments).value_or(kHangmanMisses), options_of(arguments).prior};
}

std::optional<int> boards_of(const Arguments& arguments) {
  return arguments.integer("boards", 1, kMaxBoards);
}

Controls limits_of(const Arguments& arguments) {
  constexpr int kMostMebibytes = 1 << 24;
  Controls limits{.threads = threads_of(arguments), .checkpoint = arguments.text("checkpoint")};
  if (const auto seconds = arguments.seconds("time-limit")) limits.time_limit.emplace(*seconds);
  if (const auto memory = arguments.integer("memory", 1, kMostMebibytes)) {
    limits.memory_bytes = *memory * kMebibyte;
  }
  return limits;
}

bool wants_hangman(const Arguments& arguments, std::vector<std::string_view> motus_only) {
  const Game game = game_of(arguments);
  if (game == Game::simple) throw Error("hangman.simple_game");
  arguments.require(game == Game::pendu, "--game pendu", {"missed"});
  if (game != Game::pendu) return false;
  motus_only.insert(motus_only.end(), {"for", "rules"});
  for (const HardModeInfo& info : hard_modes()) motus_only.push_back(name_of(info.mode));
  motus_only.insert(motus_only.end(), {"strategy", "fewest-tries", "time-limit", "memory", "simd"});
  for (const std::string_view name : motus_only) {
    if (arguments.has(name)) throw Error("hangman.other_option", name);
  }
  return true;
}

Lexicon load_lexicon(const Arguments& arguments, Prior prior) {
  Lexicon lexicon = load_lexicon(arguments);
  lexicon = without_words(lexicon, refused_words(arguments, lexicon.alphabet()));
  if (const auto path = arguments.text("past"))
    lexicon = without_targets(lexicon, load_words(*path, lexicon.alphabet()));
  if (prior == Prior::frequency && !lexicon.has_weights()) note(tr("solve.no_weights"));
  return lexicon;
}

}  // namespace motus::tools
