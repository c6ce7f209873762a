#include "engine/share_text.hpp"
#include "fuzz.hpp"

namespace motus::fuzz {

MOTUS_FUZZ(share) {
  const ShareText share(input);
  const std::vector<Word> guesses{Word("BRAVOS"), Word("BANANE")};
  require(share.tries(guesses.size()).value_or(2) >= 2, "the tries cover the rows");
  const auto rows = unless_refused([&] { return share.rows(guesses, share.rules(), Alphabet()); });
  require(!rows || rows->size() == guesses.size(), "a row for each guess");
}

}  // namespace motus::fuzz
