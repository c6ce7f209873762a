#include "analysis/tree_file.hpp"
#include "analysis/verify.hpp"
#include "fuzz.hpp"

namespace motus::fuzz {

MOTUS_FUZZ(tree) {
  static const Lexicon lexicon(WordList{{Word("BAC"), Word("BAL"), Word("BAR"), Word("BOL")}},
                               WordList{{Word("BLC"), Word("BOA")}});
  const auto read =
      unless_refused([&] { return verify_tree(std::string(input), "", lexicon, {}); });
  if (!read) return;
  const Plans& plans = read->plans;
  require(plans.statistics().targets == (read->all_targets ? 6 : 4), "each target is played once");
  const Settings& settings = read->settings;
  const TreeHeader header{settings.rules, settings.hard, read->all_targets, settings.tries};
  require(verify_tree(write_json_tree(plans, header), "", lexicon, {}).plans.classes[0].root ==
              plans.classes[0].root,
          "a valid tree reads back");
}

}  // namespace motus::fuzz
