#include "common/solver_options.hpp"

#include <algorithm>
#include <array>

#include "common/list_options.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/shared_options.hpp"
#include "feedback/kernel.hpp"
#include "solve/strategies.hpp"

namespace motus::tools {
namespace {

constexpr std::array<std::string_view, 4> kStrategyNames{"entropy", "minimax", "lookahead",
                                                         "optimal"};

std::optional<int> memory_of(const Arguments& arguments) {
  constexpr int kMostMebibytes = 1 << 24;
  return arguments.integer("memory", 1, kMostMebibytes);
}

}  // namespace

std::vector<Option> with_solver_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {rules_option(),
       tries_option(),
       hard_option(),
       {"strategy", "", "solve.help.strategy", {kStrategyNames.begin(), kStrategyNames.end()}},
       {"prior", "", "solve.help.prior", {"uniform", "frequency"}},
       {"fewest-tries", "", "solve.help.fewest_tries"},
       {"time-limit", "SECONDS", "solve.help.time_limit"},
       {"memory", "MIB", "solve.help.memory"}});
  options = with_list_options(std::move(options));
  options.insert(options.end(),
                 {threads_option(), {"simd", "NAME", "solve.help.simd"}, format_option()});
  return options;
}

Settings settings_of(const Arguments& arguments, std::optional<Strategy> strategy) {
  const Settings settings{
      rules_of(arguments), tries_of(arguments).value_or(kDefaultTries), arguments.has("hard"),
      strategy.value_or(*strategy_named(arguments.text("strategy").value_or("entropy"))),
      arguments.text("prior") == "frequency" ? Prior::frequency : Prior::uniform};
  require_valid(settings);
  arguments.require(settings.strategy == Strategy::optimal, "--strategy optimal",
                    {"fewest-tries", "time-limit", "checkpoint"});
  arguments.refuse_with("fewest-tries", {"tries"});
  // A wrong value is reported before the lists are read.
  arguments.seconds("time-limit");
  memory_of(arguments);
  if (const std::optional<std::string> simd = arguments.text("simd")) use_simd_target(*simd);
  return settings;
}

bool wants_hangman(const Arguments& arguments, std::vector<std::string_view> motus_only) {
  const Game game = game_of(arguments);
  if (game == Game::simple) throw Error("hangman.simple_game");
  arguments.require(game == Game::pendu, "--game pendu", {"missed"});
  if (game != Game::pendu) return false;
  motus_only.insert(motus_only.end(),
                    {"rules", "hard", "strategy", "fewest-tries", "time-limit", "memory", "simd"});
  for (const std::string_view name : motus_only) {
    if (arguments.has(name)) throw Error("hangman.other_option", name);
  }
  return true;
}

Lexicon load_lexicon(const Arguments& arguments, Prior prior) {
  Lexicon lexicon = load_lexicon(arguments);
  if (prior == Prior::frequency && !lexicon.has_weights()) note(tr("solve.no_weights"));
  return lexicon;
}

std::string_view name_of(Strategy strategy) { return kStrategyNames[static_cast<int>(strategy)]; }

std::optional<Strategy> strategy_named(std::string_view name) {
  const auto* found = std::ranges::find(kStrategyNames, name);
  if (found == kStrategyNames.end()) return std::nullopt;
  return static_cast<Strategy>(found - kStrategyNames.begin());
}

Supervision::Supervision(const Arguments& arguments, std::int64_t targets) {
  controls_.progress.stop = &InterruptGuard::flag();
  if (targets > 0) {
    controls_.progress.on_advance = [this, targets](std::int64_t done) {
      status_.advance(done, targets);
    };
  }
  controls_.on_bounds = [this](const SearchBounds& bounds) { status_.show(bounds); };
  controls_.fewest_tries = arguments.has("fewest-tries");
  if (const std::optional<int> memory = memory_of(arguments))
    controls_.memory_bytes = *memory * kMebibyte;
  if (const std::optional<double> seconds = arguments.seconds("time-limit")) {
    controls_.deadline = std::chrono::steady_clock::now() +
                         std::chrono::microseconds(static_cast<std::int64_t>(*seconds * 1e6));
  }
}

}  // namespace motus::tools
