#include "motus/round_text.hpp"

#include <array>

#include "base/text.hpp"
#include "feedback/notation.hpp"
#include "motus/messages.hpp"
#include "motus/real_games.hpp"

namespace motus {

std::vector<std::string> grid_lines(const MotusRound& round) {
  const Alphabet& alphabet = round.alphabet();
  std::vector<std::string> lines(round.settings().tries,
                                 spaced_out(mask_of(round.key(), alphabet)));
  for (int i = 0; i < round.tries_used(); ++i) {
    lines[i] = spaced_out(to_letters(round.rows()[i].guess, round.rows()[i].verdict, alphabet));
  }
  return lines;
}

std::string opening_line(ClassKey key, Language in, const Alphabet& alphabet) {
  return key.first_letter == '\0'
             ? translate(in, "round.opening_any", key.length)
             : translate(in, "round.opening", alphabet.spell(key.first_letter));
}

std::string opening_line(const SimpleRound& round, Language in) {
  return translate(in, "simple.opening", round.key().length, characters_in(round.secret()).front());
}

std::string placed_line(const SimpleRound::Attempt& attempt, Language in) {
  if (attempt.placed.empty()) return translate(in, "simple.none_placed");
  return translate(in, "simple.placed", code_points(attempt.placed).size(), attempt.placed);
}

std::string answer_line(HangmanRound::Answer answer, Language in) {
  switch (answer) {
    case HangmanRound::Answer::missed: return translate(in, "pendu.missed");
    case HangmanRound::Answer::already_shown: return translate(in, "pendu.already_shown");
    case HangmanRound::Answer::already_missed: return translate(in, "pendu.already_missed");
    case HangmanRound::Answer::not_a_letter: return translate(in, "pendu.not_a_letter");
    case HangmanRound::Answer::found: break;
  }
  return {};
}

std::string answer_line(HangmanRound::WordAnswer answer, Language in) {
  switch (answer) {
    case HangmanRound::WordAnswer::missed: return translate(in, "pendu.word_missed");
    case HangmanRound::WordAnswer::already_missed: return translate(in, "round.repeated");
    case HangmanRound::WordAnswer::other_length: return translate(in, "pendu.word_too_short");
    case HangmanRound::WordAnswer::found: break;
  }
  return {};
}

std::string closing_line(const MotusRound& round, Language in) {
  return round.won() ? translate(in, "round.won")
                     : translate(in, "round.lost", round.alphabet().spell(round.target()));
}

std::string closing_line(const SimpleRound& round, Language in) {
  if (round.state() == RoundState::lost) return translate(in, "simple.lost", round.secret());
  return translate(in, round.won() ? "simple.won" : "round.lost", round.secret());
}

std::string closing_line(const HangmanRound& round, Language in) {
  return round.won() ? translate(in, "pendu.won") : translate(in, "round.lost", round.word());
}

std::string score_line(const MotusRound& round, Language in) {
  return translate(in, round.hinted() ? "round.score_hinted" : "round.score", round.score());
}

std::string spoken_row(const Row& row, Language in, const Alphabet& alphabet) {
  constexpr std::array kKeys{"spoken.absent", "spoken.misplaced", "spoken.placed"};
  std::vector<std::string> tiles;
  tiles.reserve(row.guess.size());
  for (int i = 0; i < row.guess.size(); ++i) {
    tiles.push_back(
        translate(in, kKeys[static_cast<int>(row.verdict[i])], alphabet.spell(row.guess[i])));
  }
  return translate(in, "spoken.tiles", alphabet.spell(row.guess), join(tiles, ", "));
}

std::string spoken_mask(std::string_view mask, Language in) {
  std::vector<std::string> places;
  for (const std::string& shown : characters_in(mask)) {
    switch (shown.front()) {
      case '_': places.push_back(translate(in, "spoken.blank")); break;
      case '-': places.push_back(translate(in, "spoken.hyphen")); break;
      case ' ': places.push_back(translate(in, "spoken.space")); break;
      case '\'': places.push_back(translate(in, "spoken.apostrophe")); break;
      default: places.push_back(shown);
    }
  }
  return join(places, ", ");
}

std::vector<std::string> share_lines(const MotusRound& round, std::optional<Date> date,
                                     const std::string& daily_game) {
  // A review of this text takes English words if it finds the name.
  std::string title = real_game_of(round.lexicon()) == RealGame::wordle ? "Motus Wordle" : "Motus";
  if (date) title += " " + date->str();
  const Palette palette = round.settings().rules == Rules::motus ? Palette::sutom : Palette::wordle;
  std::vector<std::string> lines{
      title + " " + (round.won() ? std::to_string(round.tries_used()) : "X") + "/" +
      std::to_string(round.settings().tries) +
      (round.settings().hard_mode != HardMode::off ? "*" : "") + (round.hinted() ? " 💡" : "")};
  if (!daily_game.empty()) lines.front() += " (" + daily_game + ")";
  for (const Row& row : round.rows()) lines.push_back(to_emoji(row.verdict, palette));
  return lines;
}

}  // namespace motus
