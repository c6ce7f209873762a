#include "analysis/checkpoint.hpp"
#include "fuzz.hpp"
#include "support/parallel.hpp"

namespace motus::fuzz {

// The checksum is left out, so whatever the reader lets through must be safe to resume from.
MOTUS_FUZZ(checkpoint) {
  static const Lexicon lexicon(WordList{{Word("BAC"), Word("BAL"), Word("BAR"), Word("BOL")}},
                               WordList{{Word("BLC"), Word("BOA")}});
  PlanRequest request{{.strategy = Strategy::optimal}, {{3, 'B'}}};
  auto ledger = unless_refused([&] { return parse_checkpoint(input, "", lexicon, request); });
  if (!ledger) return;
  request.ledger = &*ledger;
  run_on_threads(1, [&] {
    const auto plans = unless_refused([&] { return make_plans(lexicon, request); });
    require(!plans || plans->statistics().targets == 4, "each target is played once");
  });
}

}  // namespace motus::fuzz
