#include <array>
#include <utility>

#include "report/json.hpp"
#include "trees/node_json.hpp"

namespace motus {
namespace report {
namespace {

Json clue_json(const Clue& clue, Language language, const Alphabet& alphabet) {
  constexpr std::array kKinds{"placed", "ruled_out", "missing", "surplus"};
  Json json{{"kind", kKinds[static_cast<int>(clue.kind)]}, {"letter", std::string(1, clue.letter)}};
  if (clue.position >= 0) {
    json["position"] = clue.position + 1;
  } else {
    json["copies"] = clue.copies;
  }
  json["message"] = describe(clue, language, alphabet);
  return json;
}

Json row_json(const RowReview& row, Language language, const Alphabet& alphabet) {
  Json json{{"guess", row.row.guess.view()},
            {"verdict", to_letters(row.row.guess, row.row.verdict, alphabet)},
            {"accepted", row.accepted},
            {"words_before", row.words_before},
            {"words_after", row.count_after()},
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
            {"ignored", Json::array()},
            {"proven", row.proven},
            {"proof_covers", proven_figures(row)}};
  for (const Clue& clue : row.ignored)
    json["ignored"].push_back(clue_json(clue, language, alphabet));
  return json;
}

}  // namespace
}  // namespace report

std::string to_json(const Review& review, Language language) {
  using report::Json;
  constexpr std::array kResults{"won", "lost", "unfinished"};
  Json json{{"result", kResults[static_cast<int>(review.result)]},
            {"target", review.target ? Json(review.target->view()) : Json()},
            {"rules", name_of(review.options.rules)},
            {"tries", review.options.tries}};
  add_hard_mode(json, review.options.hard_mode);
  json["vocabulary"] = name_of(review.coverage.vocabulary);
  json.update({{"widened", review.widened}, {"skill", review.skill}, {"luck", review.luck}});
  for (const RowReview& row : review.rows)
    json["rows"].push_back(report::row_json(row, language, review.alphabet));
  json["candidates"] = report::json_of(review.rows.back().words_after);
  json["claims"] = claims_of(review, language);
  return report::text_of(report::spelled(std::move(json), review.alphabet));
}

}  // namespace motus
