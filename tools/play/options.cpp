#include "play/options.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <random>
#include <string_view>

#include "cli/shared_options.hpp"
#include "motus/error.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

Option level_option() {
  Option option{"level", "", "play.help.level"};
  for (const GameLevel& level : kGameLevels) option.choices.push_back(level.name);
  return option;
}

// For --best and --stats, which play nothing.
void refuse_all_but(const Arguments& arguments, std::string_view name,
                    const std::function<bool(const Option&)>& is_companion) {
  for (const Option& other : play_options()) {
    const bool allowed = other.name == name || is_companion(other) || other.name == "plain" ||
                         other.name == "screen-reader";
    if (!allowed) arguments.refuse_with(name, {other.name});
  }
}

bool chooses_daily_game(const Option& option) {
  constexpr std::array<std::string_view, 7> kNames{"date", "for",     "rules",  "length",
                                                   "dict", "targets", "guesses"};
  return option.group == OptionGroup::reading || std::ranges::count(kNames, option.name) > 0;
}

void refuse_options_of_other_games(const Arguments& arguments) {
  const Game game = game_of(arguments);
  arguments.require(game == Game::motus, {"game", "motus"},
                    {"for", "rules", "level", "daily", "scores", "guesses", "all-targets",
                     "any-word", "vocabulary"});
  arguments.require(game == Game::simple, {"game", "simple"}, {"carry"});
  arguments.require(game != Game::simple, {"game", "motus|pendu"},
                    {"length", "seed", "dict", "targets", "column", "keyboard"});
  if (game == Game::pendu) {
    arguments.refuse_with("target", {"dict", "targets"});
    arguments.refuse_with("dict", {"targets"});
  }
  arguments.require(game == Game::motus, {"game", "motus"}, {"guesses-column"});
}

}  // namespace

std::vector<Option> play_options() {
  Option length = reworded("length", "play.help.length");
  length.value = "N|A-B";
  length.type = Option::Type::lengths;
  constexpr OptionGroup kOutput = OptionGroup::output;
  std::vector<Option> options{{"daily", "", "play.help.daily"},
                              {"date", "YYYY-MM-DD", "play.help.date"},
                              level_option(),
                              reworded("for", "play.help.for"),
                              length,
                              {"target", "WORD", "play.help.target"},
                              {"best", "", "play.help.best"},
                              {"stats", "", "play.help.stats"},
                              reworded("tries", "play.help.tries"),
                              {"carry", "", "play.help.carry", {}, OptionGroup::rules},
                              reworded("seed", "play.help.seed"),
                              {"scores", "FILE", "play.help.scores", {}, kOutput},
                              {"keyboard", "", "play.help.keyboard", {"azerty", "qwerty"}, kOutput},
                              {"plain", "", "play.help.plain", {}, kOutput},
                              {"screen-reader", "", "play.help.screen_reader", {}, kOutput}};
  return with_options(with_lists(with_hard_modes(std::move(options))),
                      {"game", "rules", "vocabulary", "any-word", "force"});
}

void refuse_idle_options(const Arguments& arguments) {
  refuse_all_but(arguments, "best", [](const Option& option) { return option.name == "scores"; });
  refuse_all_but(arguments, "stats", chooses_daily_game);
  refuse_options_of_other_games(arguments);
  arguments.require(arguments.has("daily") || arguments.has("stats"), {"daily"}, {"date"});
  arguments.refuse_with(
      "daily", {"target", "seed", "level", "tries", "all-targets", "any-word", "vocabulary"});
  arguments.refuse_with("level", {"length", "tries", "target"});
  arguments.refuse_with("target", {"seed"});
  arguments.refuse_with("keyboard", {"plain", "screen-reader"});
}

std::optional<Lengths> lengths_of(const Arguments& arguments) {
  const auto lengths = arguments.lengths("length");
  return lengths ? std::optional(Lengths{lengths->first, lengths->second}) : std::nullopt;
}

Difficulty difficulty_of(const Arguments& arguments, const Lexicon& lexicon) {
  Difficulty difficulty = motus::difficulty_of(arguments.text("level").value_or("normal"),
                                               rules_of(arguments), hard_mode_of(arguments));
  if (!arguments.has("level")) difficulty.lengths = usual_lengths(lexicon, rules_of(arguments));
  difficulty.lengths = lengths_of(arguments).value_or(difficulty.lengths);
  difficulty.settings.tries = arguments.integer("tries").value_or(difficulty.settings.tries);
  return difficulty;
}

void require_target_length(const Arguments& arguments, int letters) {
  const std::optional<Lengths> asked = lengths_of(arguments);
  if (asked && !asked->holds(letters)) throw Error("play.target_length", letters, asked->str());
}

std::uint64_t seed_of(const Arguments& arguments) {
  const std::optional<std::uint64_t> seed = arguments.seed("seed");
  return seed ? *seed : std::random_device()();
}

Date date_of(const Arguments& arguments, Date today) {
  const std::optional<std::string> text = arguments.text("date");
  if (!text) return today;
  const std::optional<Date> date = Date::parse(*text);
  if (!date) throw Error("daily.bad_date", shorten(*text));
  return *date;
}

}  // namespace motus::tools
