#include "played_game.hpp"

#include <algorithm>

#include "analysis/share_text.hpp"
#include "answer.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/shared_options.hpp"
#include "common/solver_options.hpp"
#include "common/terminal.hpp"
#include "feedback/notation.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

struct Operands {
  std::vector<std::string> moves;  ///< Each is WORD or WORD=VERDICT.
  std::string share_text;
  bool names_input = false;
};

bool has_verdict(std::string_view move) { return move.find('=') != move.npos; }

Operands sort_operands(const Arguments& arguments) {
  Operands operands;
  for (const std::string& operand : arguments.operands()) {
    const bool is_row = has_verdict(operand) && Word::parse(operand.substr(0, operand.find('=')));
    if (operand == "-") {
      operands.names_input = true;
    } else if (!is_row && (split_lines(operand).size() > 1 || ShareText(operand).has_grid())) {
      operands.share_text += operand + "\n";
    } else {
      operands.moves.push_back(operand);
    }
  }
  if (operands.moves.empty()) throw Error("review.no_rows");
  return operands;
}

std::string read_pasted_text(const Arguments& arguments) {
  if (reads_list_from_input(arguments)) throw Error("review.needs_input");
  if (is_terminal(Stream::input)) note(tr("review.paste"));
  return decode_text(read_file("-", limits::kShareBytes));
}

bool obeys_hard_mode(const std::vector<Row>& rows) {
  Clues clues;
  return std::ranges::all_of(rows, [&](const Row& row) {
    const bool allowed = clues.allow(row.guess);
    clues.add(row);
    return allowed;
  });
}

}  // namespace

PlayedGame read_played_game(const Arguments& arguments) {
  PlayedGame game{settings_of(arguments)};
  Settings& settings = game.settings;
  if (const auto typed = arguments.text("target")) game.target = Word(*typed);
  Operands operands = sort_operands(arguments);
  const bool all_bare = std::ranges::none_of(operands.moves, has_verdict);
  const bool lacks_verdicts = all_bare && !game.target && operands.share_text.empty();
  if (operands.names_input ||
      (lacks_verdicts && !is_terminal(Stream::input) && !reads_list_from_input(arguments))) {
    operands.share_text += read_pasted_text(arguments);
  }
  const ShareText share(operands.share_text);
  if (!share.has_grid() && (operands.names_input || !trim(operands.share_text).empty())) {
    throw Error("review.no_grid");
  }
  if (share.has_grid() && !all_bare) throw Error("review.two_verdicts");
  if (share.has_grid() && !arguments.has("rules")) settings.rules = share.rules();

  GameSoFar checked(settings.rules, length_of(arguments));
  if (game.target) checked.add({*game.target, {}});
  std::vector<Word> guesses;
  for (const std::string& move : operands.moves) {
    const Word& guess = guesses.emplace_back(trim(move.substr(0, move.find('='))));
    checked.add({guess, {}});
    if (has_verdict(move)) {
      game.rows.push_back(parse_row(move, settings.rules));
    } else if (!share.has_grid()) {
      if (!game.target) throw Error("review.no_verdict", guess);
      game.rows.push_back({guess, verdict(guess, *game.target)});
    }
  }
  if (!share.has_grid()) return game;

  game.rows = share.rows(guesses, settings.rules);
  if (!arguments.has("tries"))
    settings.tries = share.tries(guesses.size()).value_or(settings.tries);
  settings.hard = settings.hard || (share.hard(guesses.size()) && obeys_hard_mode(game.rows));
  return game;
}

}  // namespace motus::tools
