#include <string>
#include <vector>

#include "web/motus/calls/calls.hpp"

namespace motus::web {

Request request_of(Task task, const Json& call) {
  Request request(task);
  request.language = language_of(call);
  request.operands = call.value("operands", std::vector<std::string>());
  for (const auto& [name, value] : call.at("options").items()) {
    if (value.is_array()) {
      request.set_items(name, value);
    } else if (value.is_boolean()) {
      if (value.get<bool>()) request.set(name);
    } else {
      request.set(name, value.is_string() ? value.get<std::string>() : value.dump());
    }
  }
  return request;
}

}  // namespace motus::web
