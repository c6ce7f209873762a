#include "motus/teach/classroom/record_json.hpp"

namespace motus::teach {
namespace {

Json label_json(const std::optional<Label>& label) {
  return label ? Json{{"name", label->name}, {"number", label->number}} : Json();
}

std::optional<Label> label_in(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(Label{json.at("name"), json.at("number")});
}

}  // namespace

void to_json(Json& json, const Owner& owner) {
  json = {{"exported", label_json(owner.exported)},
          {"listed", label_json(owner.listed)},
          {"isMember", owner.is_member},
          {"digest", owner.digest},
          {"file", owner.file},
          {"hasNamesake", owner.has_namesake}};
}

void from_json(const Json& json, Owner& owner) {
  owner = {label_in(json.at("exported")),
           label_in(json.at("listed")),
           json.at("isMember"),
           json.at("digest"),
           json.at("file"),
           json.at("hasNamesake")};
}

void to_json(Json& json, const Decision& decision) {
  json = {{"functions", decision.functions},
          {"items", decision.items},
          {"comment", decision.comment},
          {"settled", decision.is_settled},
          {"zeros", decision.zeros}};
  // These arise only in a workbook.
  if (decision.points) json["points"] = *decision.points;
  if (decision.total) json["total"] = *decision.total;
  if (decision.is_stale) json["stale"] = true;
}

void from_json(const Json& json, Decision& decision) {
  decision = {json.at("functions"), json.at("items"), json.at("comment"), json.at("settled"),
              json.at("zeros")};
  if (json.contains("points")) decision.points = json.at("points").get<double>();
  if (json.contains("total")) decision.total = json.at("total").get<double>();
  decision.is_stale = json.value("stale", false);
}

void to_json(Json& json, const ClassRecord& record) {
  json = {{"title", record.title},
          {"assignment", record.assignment},
          {"functions", record.functions},
          {"pupils", record.pupils},
          {"entries", Json::object()}};
  for (const auto& [key, entry] : record.entries)
    json["entries"][key] = {{"owner", entry.owner}, {"decision", entry.decision}};
}

void from_json(const Json& json, ClassRecord& record) {
  record = {json.at("title"), json.at("assignment"), json.at("functions"), json.at("pupils")};
  for (const auto& [key, entry] : json.at("entries").items())
    record.entries[key] = {entry.at("owner"), entry.at("decision")};
}

}  // namespace motus::teach
