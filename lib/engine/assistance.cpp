#include "engine/assistance.hpp"

#include "motus/messages.hpp"

namespace motus {

std::string hint_line(MotusRound& round, const Controls& controls, Language in) {
  const std::optional<Hint> hint = take_hint(round, controls);
  if (!hint) return translate(in, "assist.no_word");
  return translate(in, hint->possible ? "assist.hint" : "assist.hint_to_narrow",
                   round.alphabet().spell(hint->word));
}

std::string words_left_line(const MotusRound& round, Language in) {
  const std::size_t count = words_left(round);
  return count == 0 ? translate(in, "assist.no_word") : translate(in, "assist.words_left", count);
}

}  // namespace motus
