#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "motus/report.hpp"

namespace motus::report {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, as in an odd file name, become U+FFFD.
inline std::string text_of(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// The same, with symbols in place of the codes in its strings.
inline Json spelled(Json json, const Alphabet& alphabet) {
  if (alphabet.is_a_to_z()) return json;
  if (json.is_string()) return alphabet.spell(json.get_ref<const std::string&>());
  if (!json.is_structured()) return json;
  for (Json& value : json) value = spelled(std::move(value), alphabet);
  return json;
}

inline Json json_of(const std::vector<Word>& words) {
  Json json = Json::array();
  for (const Word& word : words) json.push_back(word.view());
  return json;
}

Json json_of(const std::vector<Suggestion>& suggestions);
void add_loss_bound(Json& json, const Losses& losses);
Json histogram_json(const Statistics& statistics);

/// The page of `to_html` is drawn from this too.
Json json_of(const Evaluation& evaluation);

}  // namespace motus::report
