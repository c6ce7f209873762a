#pragma once

#include "motus/teach/classroom/class_record.hpp"
#include "motus/teach/grader/protocol.hpp"

/// The stored form of decisions, in the page's work and in a workbook. tools/web/teach/records.ts
/// has the same fields. Reading throws `Json::exception`.
namespace motus::teach {

void to_json(Json& json, const Owner& owner);
void from_json(const Json& json, Owner& owner);

void to_json(Json& json, const Decision& decision);
void from_json(const Json& json, Decision& decision);

void to_json(Json& json, const ClassRecord& record);
void from_json(const Json& json, ClassRecord& record);

}  // namespace motus::teach
