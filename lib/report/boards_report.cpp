#include <algorithm>
#include <utility>

#include "motus/boards.hpp"
#include "motus/messages.hpp"
#include "report/json.hpp"

namespace motus {

std::string refusal_of(const BoardsAdvice& advice, Language language) {
  for (std::size_t board = 0; board < advice.boards.size(); ++board) {
    const std::string refusal = refusal_of(advice.boards[board], language);
    if (!refusal.empty()) return translate(language, "boards.of_board", board + 1, refusal);
  }
  return {};
}

std::string title_of(const BoardsEvaluation& evaluation, Language language) {
  const BoardsDraw& draw = evaluation.draw;
  return translate(language, "boards.title",
                   evaluation.options.rules == Rules::motus ? "Motus" : "Wordle", draw.boards,
                   draw.games, draw.seed);
}

std::string to_json(const BoardsAdvice& advice, Language language) {
  using report::Json;
  Json json{{"widened", std::ranges::any_of(advice.boards, &Advice::widened)},
            {"solved", advice.solved},
            {"tries_left", advice.tries_left},
            {"proven", false},
            {"restricted_to", nullptr}};
  if (const std::string refusal = refusal_of(advice, language); !refusal.empty()) {
    json.update({{"error", "no_word"}, {"message", refusal}});
  }
  for (const Advice& board : advice.boards) {
    json["vocabulary"] = name_of(board.coverage.vocabulary);
    Json& entry = json["boards"].emplace_back(Json{{"remaining", board.remaining()},
                                                   {"widened", board.widened},
                                                   {"solved", board.solved},
                                                   {"also_possible", board.others.count},
                                                   {"withheld", board.withheld}});
    if (board.contradicting_row) entry["contradicting_row"] = *board.contradicting_row + 1;
    entry["candidates"] = report::json_of(board.candidates);
  }
  const Alphabet alphabet = advice.boards.empty() ? Alphabet() : advice.boards.front().alphabet;
  json["suggestions"] = report::json_of(advice.suggestions);
  return report::text_of(report::spelled(std::move(json), alphabet));
}

std::string to_json(const BoardsEvaluation& evaluation) {
  using report::Json;
  const Statistics& all = evaluation.statistics;
  Json json{{"boards", evaluation.draw.boards},
            {"games", evaluation.draw.games},
            {"seed", evaluation.draw.seed},
            {"total_guesses", all.total_guesses},
            {"mean", all.mean()},
            {"standard_error", evaluation.standard_error},
            {"worst", all.worst},
            {"failures", all.failures},
            {"proven", false},
            {"restricted_to", nullptr},
            {"rules", name_of(evaluation.options.rules)},
            {"tries", evaluation.options.tries},
            {"histogram", report::histogram_json(all)}};
  for (const BoardsGame& game : evaluation.hardest()) {
    json["hardest"].push_back({{"targets", report::json_of(game.secrets)},
                               {"guesses", game.guesses.size()},
                               {"path", report::json_of(game.guesses)}});
  }
  return report::text_of(report::spelled(std::move(json), evaluation.alphabet));
}

}  // namespace motus
