#include "teach/protocol.hpp"

#include <nlohmann/json.hpp>

namespace motus::teach {
namespace {

Json arguments_json(const Case& item) {
  Json arguments = Json::array();
  for (const Value& argument : item.arguments) arguments.push_back(value_json(argument));
  return arguments;
}

}  // namespace

Json value_json(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json load_request(const Case& item) {
  return {{"secret", item.secret}, {"owns_words", item.function == "pendu"}, {"files", item.files}};
}

Json call_request(const Case& item) {
  return {{"function", item.function},
          {"arguments", arguments_json(item)},
          {"draws", item.draws},
          {"rounds", item.rounds}};
}

Json expectations(const Case& item) {
  Json json = call_request(item);
  if (item.returns) json["returns"] = value_json(*item.returns);
  json["prints"] = item.prints;
  json["turns"] = Json::array();
  for (const Turn& turn : item.turns) {
    json["turns"].push_back(
        {{"typed", turn.typed}, {"refused", turn.refused}, {"shows", turn.shows}});
  }
  json["secret"] = item.secret;
  json["opening"] = item.opening;
  json["lost"] = item.lost;
  json["scores_after"] = item.scores_after;
  json["mentions"] = item.mentions;
  return json;
}

}  // namespace motus::teach
