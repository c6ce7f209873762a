#include "feedback/notation.hpp"
#include "fuzz.hpp"
#include "motus/boards.hpp"
#include "motus/rounds.hpp"

namespace motus::fuzz {
namespace {

void check_row(std::string_view input, Rules rules, const Alphabet& alphabet) {
  const auto row = unless_refused(input, [&] { return parse_row(input, rules, alphabet); });
  if (!row) return;
  const auto reads_back = [&](const std::string& text) {
    return parse_verdict(row->guess, text, rules, alphabet) == row->verdict;
  };
  require(reads_back(to_digits(row->verdict)), "digits read back");
  require(reads_back(to_emoji(row->verdict, Palette::wordle)), "squares read back");
  require(parse_row(text_of(*row, alphabet), rules, alphabet) == *row, "a row reads back");
}

// Masks, rows of several boards, and the moves of the games.
void check_typing(std::string_view input, Rules rules, const Alphabet& alphabet) {
  unless_refused(input, [&] {
    GameSoFar game(rules, std::nullopt, alphabet);
    game.add(input);
    game.add_all({std::string(input), std::string(input)});
    for (const Clue& clue : game.clues()) require(alphabet.has(clue.letter), "a clue has a letter");
    return true;
  });
  unless_refused(input, [&] {
    BoardsSoFar(2, rules, std::nullopt, alphabet).add(input);
    return true;
  });
  unless_refused(input, [&] { return HangmanPosition(input, "", alphabet); });
  unless_refused(input, [&] {
    HangmanRound round(input, 1, alphabet);
    require(round.play_word(round.word()) == HangmanRound::WordAnswer::found, "its word wins");
    return true;
  });
  unless_refused(input, [&] {
    SimpleRound round(input, false, std::nullopt, alphabet);
    require(!round.play(round.secret()) && round.won(), "its secret wins");
    return true;
  });
}

}  // namespace

MOTUS_FUZZ(verdict) {
  for (const Rules rules : {Rules::motus, Rules::wordle}) {
    meaning_of_blue(input, rules);
    for (const Alphabet& alphabet : some_alphabets()) {
      check_row(input, rules, alphabet);
      check_typing(input, rules, alphabet);
    }
  }
}

}  // namespace motus::fuzz
