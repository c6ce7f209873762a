#pragma once

#include <nlohmann/json_fwd.hpp>

#include "teach/assignment.hpp"

/// A case as the Python side reads it.
namespace motus::teach {

using Json = nlohmann::ordered_json;

Json value_json(const Value& value);

/// For the pupil's process: these two hold no expected answer.
Json load_request(const Case& item);
Json call_request(const Case& item);

/// For the judge.
Json expectations(const Case& item);

}  // namespace motus::teach
