#include "engine/share_text.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "feedback/emoji_names.hpp"
#include "feedback/notation.hpp"
#include "motus/error.hpp"

namespace motus {
namespace {

std::string as_utf8(std::u32string_view squares) {
  std::string text;
  for (const char32_t square : squares) append_utf8(text, square);
  return text;
}

// The number after the slash of a score, or 0.
int tries_in_score(std::string_view score) {
  if (score.ends_with('*')) score.remove_suffix(1);
  return read_number<int>(score.substr(score.find('/') + 1)).value_or(0);
}

}  // namespace

ShareText::ShareText(std::string_view text) : text_(with_real_emoji(text)) {
  for (std::string_view line : split_lines(text_)) {
    std::u32string squares;
    while (!line.empty()) {
      const char32_t character = pop_character(line);
      if (is_tile_emoji(character)) squares += character;
    }
    // A lone square is an ornament.
    if (squares.size() >= kMinLength) lines_.push_back(std::move(squares));
  }
}

Rules ShareText::rules() const {
  const bool has_red = std::ranges::any_of(
      lines_, [](const std::u32string& line) { return line.find(U'🟥') != line.npos; });
  return has_red ? Rules::motus : Rules::wordle;
}

std::optional<RealGame> ShareText::game() const {
  // Le Mot's header and link also say Wordle, so it comes first.
  constexpr std::pair<std::string_view, RealGame> kSigns[] = {
      {"SUTOM", RealGame::sutom},        {"TUSMO", RealGame::tusmo},
      {"WORDLEFR", RealGame::lemot},     {"WORDLE FR", RealGame::lemot},
      {"WORDLE.LOUAN", RealGame::lemot}, {"WORDLE", RealGame::wordle},
      {"LE MOT", RealGame::lemot}};
  const std::string text = fold(text_);
  for (const auto& [sign, game] : kSigns) {
    if (text.find(sign) != text.npos && info_of(game).rules == rules()) return game;
  }
  return std::nullopt;
}

std::string_view ShareText::score(std::size_t rows) const {
  for (const std::string_view line : split_lines(text_)) {
    for (const std::string_view word : split_on_spaces(line)) {
      const std::size_t slash = word.find('/');
      if (slash == word.npos) continue;
      const std::string_view used = word.substr(0, slash);
      const int tries = tries_in_score(word);
      const bool won = used == std::to_string(rows) && std::cmp_greater_equal(tries, rows);
      const bool lost = (used == "X" || used == "-") && std::cmp_equal(tries, rows);
      // 3/12 is more likely a date than a score.
      if ((won || lost) && tries < 10) return word;
    }
  }
  return {};
}

std::optional<int> ShareText::tries(std::size_t rows) const {
  const std::string_view found = score(rows);
  return found.empty() ? std::nullopt : std::optional(tries_in_score(found));
}

std::vector<Row> ShareText::rows(std::span<const Word> guesses, Rules rules,
                                 const Alphabet& alphabet) const {
  // Some programs paste the whole grid on one line.
  const auto length = static_cast<std::size_t>(guesses.front().size());
  std::u32string grid;
  for (const std::u32string& line : lines_) {
    if (line.size() % length != 0) {
      throw Error("review.share_width", line.size(), alphabet.spell(guesses.front()), length);
    }
    grid += line;
  }
  if (grid.size() != guesses.size() * length) {
    throw Error("review.share_height", grid.size() / length, guesses.size());
  }
  const Tile blue = meaning_of_blue(as_utf8(grid), rules);
  std::vector<Row> result;
  for (const Word& guess : guesses) {
    const std::string squares = as_utf8(grid.substr(result.size() * length, length));
    result.push_back({guess, parse_verdict(guess, squares, rules, blue, alphabet)});
  }
  return result;
}

}  // namespace motus
