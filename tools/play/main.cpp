#include "cli/program.hpp"
#include "play/options.hpp"
#include "play/sessions.hpp"

namespace motus::tools {
namespace {

int run_play(const Arguments& arguments) {
  refuse_idle_options(arguments);
  if (arguments.has("best")) return show_best_scores(arguments);
  if (arguments.has("stats")) return show_daily_statistics(arguments);
  if (arguments.has("daily")) return play_daily(arguments);
  switch (game_of(arguments)) {
    case Game::simple: return play_simple(arguments);
    case Game::pendu: return play_hangman(arguments);
    case Game::motus: break;
  }
  return play_motus(arguments);
}

}  // namespace
}  // namespace motus::tools

int main(int argc, char** argv) {
  using namespace motus::tools;
  const Command program{
      .name = "motus-play",
      .summary = "play.summary",
      .examples = "play.examples",
      .usage = "play.usage",
      .options = play_options(),
      .run = run_play,
  };
  return run_program(program, argc, argv);
}
