#include "review_command.hpp"

#include <array>

#include "common/csv.hpp"
#include "common/json.hpp"
#include "common/list_options.hpp"
#include "common/messages.hpp"
#include "common/review_text.hpp"
#include "common/shared_options.hpp"
#include "common/solver_options.hpp"
#include "common/terminal.hpp"
#include "played_game.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

Json json_of(const IgnoredClue& clue) {
  constexpr std::array kKinds{"placed", "ruled_out", "missing", "surplus"};
  Json json{{"kind", kKinds[static_cast<int>(clue.kind)]}, {"letter", std::string(1, clue.letter)}};
  if (clue.position >= 0) {
    json["position"] = clue.position + 1;
  } else {
    json["copies"] = clue.copies;
  }
  json["message"] = describe(clue);
  return json;
}

Json json_of(const RowReview& row) {
  Json json{{"guess", row.row.guess.view()},
            {"verdict", to_letters(row.row.guess, row.row.verdict)},
            {"accepted", row.accepted},
            {"words_before", row.words_before},
            {"words_after", row.words_after.size()},
            {"bits_expected", row.played.bits},
            {"bits_gained", row.bits_gained},
            {"expected_guesses", row.played.expected_guesses},
            {"loss_chance", row.played.loss_chance},
            {"best",
             {{"word", row.best.word.view()},
              {"bits", row.best.bits},
              {"expected_guesses", row.best.expected_guesses},
              {"loss_chance", row.best.loss_chance}}},
            {"cost", row.cost()},
            {"skill", row.skill},
            {"luck", row.luck},
            {"ignored", Json::array()}};
  for (const IgnoredClue& clue : row.ignored) json["ignored"].push_back(json_of(clue));
  return json;
}

Json json_of(const Review& review, const Settings& settings) {
  constexpr std::array kResults{"won", "lost", "unfinished"};
  const std::vector<Word>& left = review.rows.back().words_after;
  Json json{{"result", kResults[static_cast<int>(review.result)]},
            {"target", review.target ? Json(review.target->view()) : Json()},
            {"rules", settings.rules == Rules::motus ? "motus" : "wordle"},
            {"tries", settings.tries},
            {"hard", settings.hard},
            {"widened", review.widened},
            {"skill", review.skill},
            {"luck", review.luck}};
  for (const RowReview& row : review.rows) json["rows"].push_back(json_of(row));
  json["candidates"] = std::vector<std::string>(left.begin(), left.end());
  return json;
}

void print_review_csv(const Review& review) {
  print_line(
      "guess,verdict,words_before,words_after,bits_expected,bits_gained,expected_guesses,"
      "best,best_expected_guesses,cost,skill,luck,ignored");
  for (const RowReview& row : review.rows) {
    std::vector<std::string> clues;
    clues.reserve(row.ignored.size());
    for (const IgnoredClue& clue : row.ignored) clues.push_back(describe(clue));
    print_line(
        csv_record({row.row.guess.str(), to_letters(row.row.guess, row.row.verdict),
                    std::to_string(row.words_before), std::to_string(row.words_after.size()),
                    plain_decimal(row.played.bits, 6), plain_decimal(row.bits_gained, 6),
                    plain_decimal(row.played.expected_guesses, 6), row.best.word.str(),
                    plain_decimal(row.best.expected_guesses, 6), plain_decimal(row.cost(), 6),
                    std::to_string(row.skill), std::to_string(row.luck), join(clues, ", ")}));
  }
}

Review review_played(const Arguments& arguments, const PlayedGame& game) {
  const Lexicon lexicon = load_lexicon(arguments, game.settings.prior);
  require_length(lexicon.with_all_targets(), game.rows.front().guess.size());
  try {
    return review_game(lexicon, game.settings, game.rows, game.target);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::no_answer && format_of(arguments) == Format::json) {
      print_json(Json{{"error", "no_word"},
                      {"contradicting_row", std::stoi(error.values().front())},
                      {"message", describe(error)}});
    }
    throw;
  }
}

}  // namespace

int run_review(const Arguments& arguments) {
  arguments.refuse_with("review", {"interactive", "top", "words", "strategy", "fewest-tries",
                                   "time-limit", "memory"});
  const PlayedGame game = read_played_game(arguments);
  const Review review = review_played(arguments, game);
  const Format format = format_of(arguments);
  if (format == Format::text) print(review_text(review, terminal_width()));
  if (format == Format::json) print_json(json_of(review, game.settings));
  if (format == Format::csv) print_review_csv(review);
  if (review.widened && format != Format::text) note(tr("review.widened"));
  if (review.widened && game.settings.prior == Prior::uniform) note(tr("review.try_prior"));
  return kExitDone;
}

}  // namespace motus::tools
