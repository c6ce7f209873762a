#include "feedback/notation.hpp"
#include "fuzz.hpp"

namespace motus::fuzz {

MOTUS_FUZZ(verdict) {
  for (const Rules rules : {Rules::motus, Rules::wordle}) {
    meaning_of_blue(input, rules);
    const std::optional<Row> row = unless_refused([&] { return parse_row(input, rules); });
    if (!row) continue;
    const auto reads_back = [&](const std::string& text) {
      return parse_verdict(row->guess, text, rules) == row->verdict;
    };
    require(reads_back(to_digits(row->verdict)), "digits read back");
    require(reads_back(to_letters(row->guess, row->verdict)), "letters read back");
    require(reads_back(to_emoji(row->verdict, Palette::wordle)), "squares read back");
  }
}

}  // namespace motus::fuzz
