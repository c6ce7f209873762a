#include <array>

#include "base/parallel.hpp"
#include "fuzz.hpp"
#include "search/optimal.hpp"
#include "trees/checkpoint.hpp"

namespace motus::fuzz {
namespace {

// The checksum is left out, so whatever the reader lets through must be safe to resume from.
void check_checkpoint(std::string_view input, const Lexicon& lexicon) {
  PlanRequest request{{.strategy = Strategy::optimal}, lexicon.classes(Rules::motus)};
  auto states =
      unless_refused(input, [&] { return parse_checkpoint(input, "", lexicon, request); });
  if (!states) return;
  request.states = &*states;
  run_on_threads(1, [&] {
    const auto plans = unless_refused([&] { return plan_optimally(lexicon, request); });
    require(!plans || games_of(plans->classes[0].root).size() == 4, "each target is played once");
  });
}

}  // namespace

MOTUS_FUZZ(checkpoint) {
  static const std::array lexicons{small_lexicon(false), small_lexicon(true)};
  for (const Lexicon& lexicon : lexicons) check_checkpoint(input, lexicon);
}

}  // namespace motus::fuzz
