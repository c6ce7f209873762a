#include "cli/shared_options.hpp"

#include "cli/messages.hpp"
#include "motus/controls.hpp"
#include "motus/text.hpp"

namespace motus::tools {

Option rules_option() { return {"rules", "", "help.rules", {"motus", "wordle"}}; }
Option for_option() {
  Option option{"for", "", "help.for"};
  for (const RealGameInfo& info : real_games()) option.choices.push_back(info.name);
  return option;
}
Option for_wordle_option() {
  return {"for", "", "help.for_wordle", {info_of(RealGame::wordle).name}};
}
Option game_option() { return {"game", "", "help.game", {"motus", "simple", "pendu"}}; }
Option length_option() { return {"length", "N", "help.length"}; }
Option tries_option() { return {"tries", "N", "help.tries"}; }
Option threads_option() { return {"threads", "N", "help.threads"}; }
Option format_option() { return {"format", "", "help.format", {"text", "json", "csv"}}; }
Option force_option() { return {"force", "", "help.force"}; }

std::vector<Option> around_hard_options(std::vector<Option> before,
                                        const std::vector<Option>& after) {
  for (const HardModeInfo& info : hard_modes()) {
    const auto help = [info] { return tr(info.summary); };
    before.push_back({.name = name_of(info.mode), .make_help = help});
  }
  before.insert(before.end(), after.begin(), after.end());
  return before;
}

std::optional<RealGame> real_game_of(const Arguments& arguments) {
  return real_game_named(arguments.text("for").value_or(""));
}

std::optional<Rules> given_rules_of(const Arguments& arguments) {
  std::optional<Rules> rules;
  if (const auto name = arguments.text("rules")) {
    rules = name == "wordle" ? Rules::wordle : Rules::motus;
  }
  const std::optional<RealGame> game = real_game_of(arguments);
  if (!game) return rules;
  const RealGameInfo& info = info_of(*game);
  if (rules && rules != info.rules) throw Error("option.other_rules", info.name, name_of(*rules));
  return info.rules;
}

Rules rules_of(const Arguments& arguments) {
  return given_rules_of(arguments).value_or(Rules::motus);
}

Game game_of(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("game");
  if (name == "simple") return Game::simple;
  return name == "pendu" ? Game::pendu : Game::motus;
}

Format format_of(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("format");
  if (name == "json") return Format::json;
  return name == "csv" ? Format::csv : Format::text;
}

std::optional<int> length_of(const Arguments& arguments) {
  return arguments.integer("length", kMinLength, kMaxLength);
}

std::pair<int, int> parse_lengths(std::string_view text) {
  if (text == "all") return {kMinLength, kMaxLength};
  const std::size_t dash = text.find('-');
  const int shortest = read_number<int>(text.substr(0, dash)).value_or(0);
  const int longest =
      dash == text.npos ? shortest : read_number<int>(text.substr(dash + 1)).value_or(0);
  if (shortest < kMinLength || longest < shortest || longest > kMaxLength) {
    throw Error("eval.bad_length", shorten(text));
  }
  return {shortest, longest};
}

std::optional<int> tries_of(const Arguments& arguments) {
  return arguments.integer("tries", 1, kMaxTries);
}

HardMode hard_mode_of(const Arguments& arguments) {
  HardMode mode = HardMode::off;
  for (const HardModeInfo& info : hard_modes()) {
    arguments.require(game_of(arguments) == Game::motus, "--game motus", {name_of(info.mode)});
    arguments.refuse_with(name_of(mode), {name_of(info.mode)});
    if (arguments.has(name_of(info.mode))) mode = info.mode;
  }
  return mode;
}

int threads_of(const Arguments& arguments) {
  return arguments.integer("threads", 1, kMaxThreads).value_or(0);
}

}  // namespace motus::tools
