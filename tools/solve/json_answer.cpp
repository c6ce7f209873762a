#include "answer.hpp"
#include "common/json.hpp"

namespace motus::tools {
namespace {

Json json_of(const Suggestion& suggestion) {
  Json json{{"word", suggestion.word.view()},
            {"bits", suggestion.bits},
            {"expected_remaining", suggestion.expected_remaining},
            {"worst_case", suggestion.worst_case},
            {"possible", suggestion.possible},
            {"chance", suggestion.chance}};
  if (suggestion.expected_guesses) json["expected_guesses"] = *suggestion.expected_guesses;
  return json;
}

}  // namespace

void print_json(const Answer& answer) {
  const Counsel& counsel = answer.counsel;
  const Advice& advice = counsel.advice;
  Json json{{"remaining", advice.candidates.size()},
            {"widened", advice.widened},
            {"solved", answer.solved},
            {"tries_left", std::max(counsel.tries_left, 0)},
            {"proven", advice.proven}};
  if (counsel.bounds) {
    json["total_guesses"] = counsel.bounds->best ? Json(*counsel.bounds->best) : Json();
    json["lower_bound"] = counsel.bounds->lower_bound;
  }
  if (advice.contradicting_row) json["contradicting_row"] = *advice.contradicting_row + 1;
  if (!answer.refusal.empty()) {
    json["error"] = counsel.cannot_always_win ? "no_strategy" : "no_word";
    json["message"] = answer.refusal;
  }
  Json& candidates = json["candidates"] = Json::array();
  for (const Word& word : advice.candidates) candidates.push_back(word.view());
  Json& suggestions = json["suggestions"] = Json::array();
  for (const Suggestion& suggestion : advice.suggestions)
    suggestions.push_back(json_of(suggestion));
  print_json(json);
}

}  // namespace motus::tools
