#include "play/high_scores.hpp"

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "motus/text.hpp"
#include "play/storage.hpp"

namespace motus::tools {
namespace {

constexpr std::size_t kScoresShown = 10;
constexpr std::size_t kNameCharactersShown = 60;

std::optional<std::string> ask_name(PlayerConsole& console) {
  while (const std::optional<std::string> typed = console.ask(tr("scores.ask_name"))) {
    if (std::string name = score_name(*typed); !name.empty()) return name;
    console.say("scores.empty_name");
  }
  return std::nullopt;
}

// A person can free some space or mend the folder, and so keep the score. A script cannot.
SavedScore save_until_done(const Score& score, const Arguments& arguments, PlayerConsole& console) {
  while (true) {
    try {
      if (!arguments.has("scores")) make_data_folder();
      return save_score(scores_path(arguments), score);
    } catch (const Error& error) {
      if (!is_terminal(Stream::input)) throw;
      note(describe(error));
      if (!console.confirm(tr("scores.ask_retry"))) {
        throw Error(Error::Kind::output_failed, "scores.not_saved", score.points);
      }
    }
  }
}

}  // namespace

void print_best_ten(const ScoreTable& table, const std::string& path,
                    std::optional<std::size_t> own) {
  if (!table.damaged.empty()) note(tr("stored.damaged", path, table.damaged.size()));
  if (table.scores.empty()) return;
  print_line(styled(tr("scores.heading"), Style::bold));
  for (std::size_t i = 0; i < table.scores.size(); ++i) {
    if (i >= kScoresShown && i != own) continue;
    const Score& score = table.scores[i];
    if (i >= kScoresShown) {
      print_line(tr("scores.own_rank", i + 1, table.scores.size()));
      continue;
    }
    const std::string line = pad_left(std::to_string(i + 1), 2) + ". " +
                             printable(shorten(score.name, kNameCharactersShown)) + " / " +
                             std::to_string(score.points);
    print_line(i == own ? styled(line, Style::accent) : line);
  }
}

void offer_to_save(std::int64_t total, const Arguments& arguments, PlayerConsole& console) {
  const std::string path = scores_path(arguments);
  if (!console.confirm(tr("scores.ask_save"))) {
    if (!console.input_ended()) print_best_ten(read_scores(path), path);
  } else if (const std::optional<std::string> name = ask_name(console)) {
    const SavedScore saved = save_until_done({*name, total}, arguments, console);
    print_best_ten(saved.table, path, saved.index);
  }
}

}  // namespace motus::tools
