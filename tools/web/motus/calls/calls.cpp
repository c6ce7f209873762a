#include "web/motus/calls/calls.hpp"

namespace motus::web {

std::vector<Call> calls() {
  std::vector<Call> all;
  for (const std::vector<Call>& some : {play_calls(), solve_calls(), analyse_calls()}) {
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

}  // namespace motus::web
