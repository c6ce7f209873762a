#include <algorithm>

#include "engine/share_text.hpp"
#include "feedback/clues.hpp"
#include "feedback/notation.hpp"
#include "motus/review.hpp"

namespace motus {
namespace {

bool obeys(HardMode mode, const std::vector<Row>& rows) {
  Clues clues(mode);
  return std::ranges::all_of(rows, [&](const Row& row) {
    const bool allowed = clues.allow(row.guess);
    clues.add(row);
    return allowed;
  });
}

// Copies of Wordle in other languages keep its name.
std::optional<RealGame> game_of(const ShareText& share, const std::vector<Word>& guesses,
                                Rules rules) {
  const std::optional<RealGame> game = share.game();
  if (!game || info_of(*game).rules != rules) return std::nullopt;
  const auto accepts_all = [&](const Lexicon& lexicon) {
    return std::ranges::all_of(guesses, [&](const Word& word) { return lexicon.accepts(word); });
  };
  return accepts_all(lexicon_for(*game)) || !accepts_all(Lexicon()) ? game : std::nullopt;
}

}  // namespace

bool has_share_grid(std::string_view text) { return ShareText(text).has_grid(); }

PlayedGame read_played_game(const GameRecord& record, const GivenRules& given) {
  const Alphabet& alphabet = record.alphabet;
  const ShareText message(record.share_text);
  const std::vector<std::string> moves =
      record.moves.empty() ? message.words(alphabet) : record.moves;
  if (moves.empty()) throw Error("review.no_rows");
  const auto has_verdict = [&](std::string_view move) {
    return split_row(move, alphabet).has_value();
  };
  if (!message.has_grid() && !trim(record.share_text).empty()) throw Error("review.no_grid");
  if (message.has_grid() && std::ranges::any_of(moves, has_verdict))
    throw Error("review.two_verdicts");
  std::vector<Word> guesses;
  for (const std::string& move : moves) {
    const auto row = split_row(move, alphabet);
    guesses.push_back(alphabet.word(row ? row->first : trim(move)));
  }
  const ShareText share = message.part_for(guesses, alphabet);
  Options stated;
  if (share.has_grid()) {
    stated = {share.rules(), share.tries(moves.size()).value_or(kDefaultTries)};
  }
  PlayedGame game{given.overrule(stated), {}, record.target};
  const Rules rules = game.options.rules;

  GameSoFar checked(rules, record.length, alphabet);
  if (game.target) checked.add(Row{*game.target, {}});
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Word& guess = guesses[i];
    checked.add(Row{guess, {}});
    if (has_verdict(moves[i])) {
      game.rows.push_back(parse_row(moves[i], rules, alphabet));
    } else if (!share.has_grid()) {
      if (!game.target) throw Error("review.no_verdict", alphabet.spell(guess));
      game.rows.push_back({guess, verdict(guess, *game.target)});
    }
  }
  if (!share.has_grid()) return game;

  game.rows = share.rows(guesses, rules, alphabet);
  game.other_language = share.other_language();
  if (alphabet.is_a_to_z() && game.other_language.empty())
    game.real_game = game_of(share, guesses, rules);
  if (given.hard_mode == HardMode::off && share.hard(guesses.size()) &&
      obeys(HardMode::hard, game.rows)) {
    game.options.hard_mode = HardMode::hard;
  }
  return game;
}

}  // namespace motus
