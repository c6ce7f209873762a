#include "report/json.hpp"

namespace motus {

std::string to_json(const Error& error, Language language) {
  using report::Json;
  const std::string& code = error.code();
  const std::vector<std::string>& values = error.values();
  Json json{{"error", code},
            {"message", describe(error, language)},
            {"code", code},
            {"cause", cause_of(error, language)},
            {"remedy", remedy_of(error, language)},
            {"values", Json::object()}};
  for (const auto& [name, items, is_list] : named_values(error)) {
    json["values"][name] = is_list ? Json(items) : Json(items.front());
  }
  if (error.kind() != Error::Kind::no_answer) return report::text_of(json);

  if (code == "review.no_word" || code == "review.other_verdict") {
    json["error"] = "no_word";
    json["contradicting_row"] = read_number<int>(values.at(0)).value_or(0);
  } else if (code == "solve.no_strategy") {
    json["error"] = "no_strategy";
    json["restricted_to"] =
        values.size() > 4 ? Json(std::vector(values.begin() + 4, values.end())) : Json();
  } else if (code.starts_with("verify.")) {
    json.update({{"error", "invalid_tree"}, {"valid", false}});
  }
  return report::text_of(json);
}

}  // namespace motus
