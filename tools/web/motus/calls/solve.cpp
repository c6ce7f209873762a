#include <string>

#include "motus/report.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {
namespace {

Json advise_call(const Json& request) {
  GameSoFar game;
  for (const Json& move : request.at("moves")) game.add(move.get<std::string>());
  return Json::parse(to_json(Engine().advise_on(game), language_of(request)));
}

}  // namespace

std::vector<Call> solve_calls() { return {{"advise", advise_call}}; }

}  // namespace motus::web
