#include <array>

#include "fuzz.hpp"
#include "motus/evaluation.hpp"

namespace motus::fuzz {
namespace {

void check_tree(std::string_view input, const Lexicon& lexicon) {
  const auto read =
      unless_refused(input, [&] { return verify_tree(std::string(input), "", lexicon, {}); });
  if (!read) return;
  require(read->statistics.targets == (read->lexicon.has_all_targets() ? 6 : 4),
          "each target is played once");
  require(verify_tree(write_tree(*read), "", lexicon).classes[0].root == read->classes[0].root,
          "a valid tree reads back");
}

}  // namespace

MOTUS_FUZZ(tree) {
  static const std::array lexicons{small_lexicon(false), small_lexicon(true)};
  for (const Lexicon& lexicon : lexicons) check_tree(input, lexicon);
}

}  // namespace motus::fuzz
