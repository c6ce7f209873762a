#include "web/motus/calls/board.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "motus/definition.hpp"
#include "motus/real_games.hpp"
#include "motus/round_text.hpp"
#include "motus/text.hpp"

namespace motus::web {
namespace {

constexpr char kUnknown = '_';

template <class AnyRound>
Json common_json(const AnyRound& round, const std::string& known, std::string_view word,
                 Language of_word, Language language) {
  Json json{{"rules", name_of(Rules::motus)}, {"rows", Json::array()}, {"keys", Json::object()}};
  json.update({{"known", known}, {"spoken", spoken_mask(known, language)}});
  if (round.over()) {
    json["end"] = {{"won", round.won()},
                   {"line", closing_line(round, language)},
                   {"definition", definition_url(word, of_word, round.alphabet())}};
  }
  return json;
}

}  // namespace

Json row_json(const Row& row, Language language) {
  return {{"word", row.guess.view()},
          {"tiles", to_digits(row.verdict)},
          {"spoken", spoken_row(row, language, Alphabet())}};
}

Json board_json(const MotusRound& round, Language language) {
  const bool is_english = real_game_of(round.lexicon()) == RealGame::wordle;
  std::string known;
  for (int i = 0; i < round.key().length; ++i) known += round.known_letter(i);
  std::ranges::replace(known, '\0', kUnknown);
  Json json = common_json(round, known, round.target().view(),
                          is_english ? Language::english : Language::french, language);
  json.update({{"rules", name_of(round.settings().rules)},
               {"tries", round.settings().tries},
               {"opening", opening_line(round.key(), language, round.alphabet())}});
  for (const Row& row : round.rows()) {
    json["rows"].emplace_back(row_json(row, language))["why"] =
        explanation_lines(row, language, round.alphabet());
    for (const char letter : row.guess) {
      json["keys"][std::string(1, letter)] = static_cast<int>(*round.best_tile(letter));
    }
  }
  if (round.over()) {
    json["end"].update({{"score", round.score()}, {"scoreLine", score_line(round, language)}});
  }
  return json;
}

Json board_json(const SimpleRound& round, Language language) {
  Json json = common_json(round, fold(round.known()), round.secret(), Language::french, language);
  const std::string secret = fold(round.secret());
  json.update({{"tries", round.tries()}, {"opening", opening_line(round, language)}});
  for (const SimpleRound::Attempt& attempt : round.attempts()) {
    std::string word;
    std::string tiles;
    for (std::size_t i = 0; i < secret.size(); ++i) {
      word += attempt.guess[i] < 0x7F ? static_cast<char>(attempt.guess[i]) : '?';
      tiles += word[i] == secret[i] ? '2' : '0';
    }
    const std::string spoken = word + ". " + placed_line(attempt, language);
    json["rows"].push_back({{"word", word}, {"tiles", tiles}, {"spoken", spoken}});
  }
  return json;
}

Json board_json(const HangmanRound& round, Language language) {
  const std::string known = fold(round.mask());
  Json json = common_json(round, known, round.word(), Language::french, language);
  json.update({{"tries", round.max_misses()}, {"misses", round.misses()}});
  for (const char letter : known) json["keys"][std::string(1, letter)] = Tile::placed;
  for (const char letter : fold(round.missed()))
    json["keys"][std::string(1, letter)] = Tile::absent;
  return json;
}

}  // namespace motus::web
