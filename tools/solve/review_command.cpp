#include "advice_text.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/review_text.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "commands.hpp"
#include "motus/csv.hpp"
#include "motus/files.hpp"
#include "motus/report.hpp"
#include "solver.hpp"

namespace motus::tools {
namespace {

std::string read_pasted_text() {
  constexpr std::size_t kMaxShareBytes = kMebibyte;  // As docs/limits.md states.
  if (is_terminal(Stream::input)) note(tr("review.paste"));
  return decode_text(read_file("-", kMaxShareBytes));
}

void print_review_csv(const Review& review) {
  const Alphabet& alphabet = review.alphabet;
  print_line(
      "guess,verdict,words_before,words_after,bits_expected,bits_gained,expected_guesses,"
      "best,best_expected_guesses,cost,skill,luck,ignored,loss_chance,best_loss_chance,proof_"
      "covers,proven");
  for (const RowReview& row : review.rows) {
    print_line(csv_record(
        {alphabet.spell(row.row.guess), to_letters(row.row.guess, row.row.verdict, alphabet),
         std::to_string(row.words_before), std::to_string(row.count_after()),
         plain_decimal(row.played.bits), plain_decimal(row.bits_gained),
         plain_decimal(row.played.expected_guesses), alphabet.spell(row.best.word),
         plain_decimal(row.best.expected_guesses), plain_decimal(row.cost()),
         std::to_string(row.skill), std::to_string(row.luck), clues_text(row.ignored, alphabet),
         plain_decimal(row.played.loss_chance), plain_decimal(row.best.loss_chance),
         join(proven_figures(row), " "), row.proven ? "true" : "false"}));
  }
}

Review review_played(const Arguments& arguments) {
  Request request = arguments;
  const bool names_input = std::erase(request.operands, "-") > 0;
  const bool input_is_list = reads_list_from_input(arguments);
  if (names_input && input_is_list) throw Error("review.needs_input");
  const ReviewJob job(request, [&](bool has_verdicts) {
    if (!names_input && (has_verdicts || input_is_list || is_terminal(Stream::input)))
      return std::string();
    std::string text = read_pasted_text();
    if (names_input && !has_share_grid(text)) throw Error("review.no_grid");
    return text;
  });
  if (job.chose_game) {
    const RealGameInfo& info = info_of(*job.game.real_game);
    note(tr("review.game_chosen", info.title, info.name));
  }
  warn_of_language(job.game.rows, job.engine, job.game.target);
  try {
    return job.run(TerminalControls(controls_of(request)).get());
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::no_answer && format_of(arguments) == Format::json) {
      print_line(to_json(error, language()));
    }
    throw;
  }
}

}  // namespace

int run_review(const Arguments& arguments) {
  const Review review = review_played(arguments);
  const Format format = format_of(arguments);
  if (format == Format::text) {
    const bool details = arguments.has("details");
    print(review_text(review, terminal_width(), {.details = details}));
    if (!details) print_line(tr("review.more"));
  }
  if (format == Format::json) print_line(to_json(review, language()));
  if (format == Format::csv) print_review_csv(review);
  if (review.widened && format != Format::text) note(tr("review.widened"));
  return kExitDone;
}

}  // namespace motus::tools
