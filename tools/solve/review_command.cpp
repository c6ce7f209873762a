#include "review_command.hpp"

#include <algorithm>
#include <array>

#include "advice_text.hpp"
#include "cli/limits.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/review_text.hpp"
#include "cli/shared_options.hpp"
#include "cli/solver_options.hpp"
#include "cli/terminal.hpp"
#include "cli/terminal_controls.hpp"
#include "motus/csv.hpp"
#include "motus/report.hpp"
#include "solver.hpp"

namespace motus::tools {
namespace {

std::string read_pasted_text() {
  if (is_terminal(Stream::input)) note(tr("review.paste"));
  return decode_text(read_file("-", kMaxShareBytes));
}

// From the operands, --target, and standard input where they give no verdicts.
GameRecord record_of(const Arguments& arguments, const Alphabet& alphabet) {
  GameRecord record{
      .length = length_of(arguments), .tries = tries_of(arguments), .alphabet = alphabet};
  record.rules = given_rules_of(arguments);
  if (const auto typed = arguments.text("target")) record.target = alphabet.word(*typed);
  bool names_input = false;
  bool has_verdicts = record.target.has_value();
  for (const std::string& operand : arguments.operands()) {
    const auto row = split_row(operand, alphabet);
    const bool is_row = row && alphabet.parse(row->first);
    if (operand == "-") {
      names_input = true;
    } else if (!is_row && (split_lines(operand).size() > 1 || has_share_grid(operand))) {
      record.share_text += operand + "\n";
      has_verdicts = true;
    } else {
      record.moves.push_back(operand);
    }
  }
  record.moves = with_verdicts_joined(record.moves, alphabet);
  for (const std::string& move : record.moves) {
    has_verdicts = has_verdicts || split_row(move, alphabet);
  }
  if (record.moves.empty()) throw Error("review.no_rows");
  if (names_input ||
      (!has_verdicts && !is_terminal(Stream::input) && !reads_list_from_input(arguments))) {
    record.share_text += read_pasted_text();
  }
  if (names_input && !has_share_grid(record.share_text)) throw Error("review.no_grid");
  return record;
}

void print_review_csv(const Review& review) {
  const Alphabet& alphabet = review.alphabet;
  print_line(
      "guess,verdict,words_before,words_after,bits_expected,bits_gained,expected_guesses,"
      "best,best_expected_guesses,cost,skill,luck,ignored,loss_chance,best_loss_chance,proof_"
      "covers,proven");
  for (const RowReview& row : review.rows) {
    std::vector<std::string> clues;
    clues.reserve(row.ignored.size());
    for (const Clue& clue : row.ignored) clues.push_back(describe(clue, language(), alphabet));
    print_line(csv_record(
        {alphabet.spell(row.row.guess), to_letters(row.row.guess, row.row.verdict, alphabet),
         std::to_string(row.words_before), std::to_string(row.words_after.size()),
         plain_decimal(row.played.bits, 6), plain_decimal(row.bits_gained, 6),
         plain_decimal(row.played.expected_guesses, 6), alphabet.spell(row.best.word),
         plain_decimal(row.best.expected_guesses, 6), plain_decimal(row.cost(), 6),
         std::to_string(row.skill), std::to_string(row.luck), join(clues, ", "),
         plain_decimal(row.played.loss_chance, 6), plain_decimal(row.best.loss_chance, 6),
         join(proven_figures(row), " "), row.proven ? "true" : "false"}));
  }
}

// The share text chooses the game, unless the user has chosen it or the words.
Engine engine_for(const Arguments& arguments, Lexicon lexicon, const PlayedGame& game) {
  Options options = game.options;
  const auto is_given = [&](const char* option) { return arguments.has(option); };
  if (game.real_game &&
      std::ranges::none_of(std::array{"for", "dict", "targets", "guesses"}, is_given)) {
    const RealGameInfo& info = info_of(*game.real_game);
    note(tr("review.game_chosen", info.title, info.name));
    lexicon = lexicon_for(info.game, lexicon);
    if (!arguments.has("prior")) options.prior = Prior::frequency;
  }
  return Engine(lexicon, options);
}

Review review_played(const Arguments& arguments) {
  if (reads_list_from_input(arguments) && std::ranges::count(arguments.operands(), "-") > 0) {
    throw Error("review.needs_input");
  }
  const Options options = options_of(arguments);
  const Lexicon lexicon = load_lexicon(arguments, options.prior);
  const PlayedGame game = read_played_game(record_of(arguments, lexicon.alphabet()), options);
  const Engine engine = engine_for(arguments, lexicon, game);
  warn_of_language(game.rows, engine, game.target);
  require_length(engine.lexicon().with_all_targets(), game.rows.front().guess.size());
  try {
    return engine.review(game.rows, game.target, TerminalControls(limits_of(arguments)).get());
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::no_answer && format_of(arguments) == Format::json) {
      print_line(to_json(error, language()));
    }
    throw;
  }
}

}  // namespace

int run_review(const Arguments& arguments) {
  arguments.refuse_with("review", {"interactive", "has", "lacks", "top", "words", "strategy",
                                   "fewest-tries", "time-limit", "memory"});
  const Review review = review_played(arguments);
  const Format format = format_of(arguments);
  if (format == Format::text) print(review_text(review, terminal_width()));
  if (format == Format::json) print_line(to_json(review, language()));
  if (format == Format::csv) print_review_csv(review);
  if (review.widened && format != Format::text) note(tr("review.widened"));
  if (review.widened && review.options.prior == Prior::uniform) note(tr("review.try_prior"));
  return kExitDone;
}

}  // namespace motus::tools
