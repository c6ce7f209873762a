#include "common/shared_options.hpp"

#include "support/limits.hpp"
#include "support/parallel.hpp"

namespace motus::tools {

Option rules_option() { return {"rules", "", "help.rules", {"motus", "wordle"}}; }
Option game_option() { return {"game", "", "help.game", {"motus", "simple", "pendu"}}; }
Option length_option() { return {"length", "N", "help.length"}; }
Option tries_option() { return {"tries", "N", "help.tries"}; }
Option hard_option() { return {"hard", "", "help.hard"}; }
Option threads_option() { return {"threads", "N", "help.threads"}; }
Option format_option() { return {"format", "", "help.format", {"text", "json", "csv"}}; }

Rules rules_of(const Arguments& arguments) {
  return arguments.text("rules") == "wordle" ? Rules::wordle : Rules::motus;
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

std::optional<int> tries_of(const Arguments& arguments) {
  return arguments.integer("tries", 1, limits::kTries);
}

int with_threads(const Arguments& arguments, const std::function<int()>& work) {
  const std::optional<int> threads = arguments.integer("threads", 1, limits::kThreads);
  if (!threads) return work();
  int code = kExitDone;
  run_on_threads(*threads, [&] { code = work(); });
  return code;
}

}  // namespace motus::tools
