#include <utility>

#include "report/json.hpp"

namespace motus {
namespace report {
namespace {

Json suggestion_json(const Suggestion& suggestion) {
  Json json{{"word", suggestion.word.view()},
            {"bits", suggestion.bits},
            {"expected_remaining", suggestion.expected_remaining},
            {"worst_case", suggestion.worst_case},
            {"possible", suggestion.possible},
            {"chance", suggestion.chance}};
  if (suggestion.expected_guesses) json["expected_guesses"] = *suggestion.expected_guesses;
  if (suggestion.loss_chance) json["loss_chance"] = *suggestion.loss_chance;
  if (suggestion.score()) json["score"] = *suggestion.score();
  return json;
}

template <class AnyAdvice>
void add_words(Json& json, const AnyAdvice& advice) {
  json["also_possible"] = advice.others.count;
  json["likeliest_others"] = json_of(advice.others.likeliest);
  json["withheld"] = advice.withheld;
  json["candidates"] = json_of(advice.candidates);
}

}  // namespace

Json json_of(const std::vector<Suggestion>& suggestions) {
  Json json = Json::array();
  for (const Suggestion& suggestion : suggestions) json.push_back(suggestion_json(suggestion));
  return json;
}

}  // namespace report

std::string to_json(const Advice& advice, Language language) {
  using report::Json;
  Json json{{"remaining", advice.remaining()},
            {"widened", advice.widened},
            {"solved", advice.solved},
            {"tries_left", advice.tries_left},
            {"proven", advice.proven},
            {"restricted_to", nullptr},
            {"cut_short", advice.cut_short},
            {"vocabulary", name_of(advice.coverage.vocabulary)},
            {"claims", claims_of(advice, language)},
            {"unlisted_chance", advice.unlisted_chance}};
  if (advice.bounds) {
    json["total_guesses"] = advice.bounds->best ? Json(*advice.bounds->best) : Json();
    if (advice.bounds->losses) {
      report::add_loss_bound(json, *advice.bounds->losses);
    } else if (const auto mean = advice.bounds->weighted_lower_bound) {
      json["weighted_lower_bound"] = *mean;
    } else {
      json["lower_bound"] = advice.bounds->lower_bound;
    }
  }
  if (advice.contradicting_row) json["contradicting_row"] = *advice.contradicting_row + 1;
  if (const std::string refusal = refusal_of(advice, language); !refusal.empty()) {
    json["error"] = advice.cannot_always_win ? "no_strategy" : "no_word";
    json["message"] = refusal;
  }
  report::add_words(json, advice);
  json["suggestions"] = report::json_of(advice.suggestions);
  for (const Group& group : advice.groups) {
    Json verdicts;
    for (const Row& row : group.rows)
      verdicts.push_back(to_letters(row.guess, row.verdict, advice.alphabet));
    json["groups"].push_back(
        {{"verdicts", verdicts}, {"size", group.size}, {"words", report::json_of(group.words)}});
  }
  return report::text_of(report::spelled(std::move(json), advice.alphabet));
}

std::string to_json(const LetterAdvice& advice, Language language) {
  using report::Json;
  Json json{{"remaining", advice.remaining()},
            {"widened", advice.widened},
            {"solved", advice.position.solved()},
            {"misses_left", advice.misses_left}};
  if (const std::string refusal = refusal_of(advice, language); !refusal.empty()) {
    json.update({{"error", "no_word"}, {"message", refusal}});
  }
  report::add_words(json, advice);
  Json& suggestions = json["suggestions"] = Json::array();
  for (const LetterSuggestion& entry : advice.suggestions) {
    suggestions.push_back({{"letter", std::string(1, entry.letter)},
                           {"chance", entry.chance},
                           {"words", entry.words},
                           {"bits", entry.bits}});
  }
  return report::text_of(report::spelled(std::move(json), advice.position.alphabet()));
}

}  // namespace motus
