#include "engine/share_text.hpp"
#include "fuzz.hpp"
#include "motus/review.hpp"

namespace motus::fuzz {

MOTUS_FUZZ(share) {
  const ShareText share(input);
  const std::vector<Word> guesses{Word("BRAVOS"), Word("BANANE")};
  require(share.tries(guesses.size()).value_or(2) >= 2, "the tries cover the rows");
  const auto rows = unless_refused([&] { return share.rows(guesses, share.rules(), Alphabet()); });
  require(!rows || rows->size() == guesses.size(), "a row for each guess");
  unless_refused(input, [&] {
    const PlayedGame game = read_played_game({.share_text = std::string(input)});
    require(!game.rows.empty(), "a game that is read from the text alone has rows");
    return true;
  });
  const auto part = unless_refused([&] { return share.part_for(guesses, Alphabet()); });
  require(!part || part->has_grid() == share.has_grid(), "a part has a grid");
}

}  // namespace motus::fuzz
