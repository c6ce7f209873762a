#include "engine/share_text.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "feedback/emoji_names.hpp"
#include "feedback/notation.hpp"
#include "motus/error.hpp"
#include "words/alphabet.hpp"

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

// A lone square is an ornament.
std::u32string squares_of(std::string_view line) {
  std::u32string squares = code_points(line);
  std::erase_if(squares, std::not_fn(is_tile_emoji));
  return squares.size() >= kMinLength ? squares : U"";
}

// The word of that length on a line, perhaps between the bars of a spoiler. Of several, such as a
// guess and "words left", the one in capitals.
std::string word_beside(std::string_view line, int length, const Alphabet& alphabet) {
  std::string text;
  for (const char32_t c : code_points(line)) {
    const bool is_sign =
        c < 0x80 &&
        std::string_view("|*`_:,()\"").find(static_cast<char>(c)) != std::string_view::npos &&
        !is_symbol(static_cast<char>(c), alphabet);
    append_utf8(text, is_tile_emoji(c) || c == 0xFE0F || is_sign ? U' ' : c);
  }
  std::string found;
  for (const std::string_view token : split_on_spaces(text)) {
    const std::optional<Word> word = alphabet.parse(token);
    if (word && word->size() == length &&
        (found.empty() || (alphabet.spell(*word) == token && fold(found) != found)))
      found = token;
  }
  return found;
}

struct OtherLanguage {
  std::string_view alphabet;
  std::string_view key;
  std::string_view signs;  // Folded, beside the usual "Wordle (ES)".
};

constexpr OtherLanguage kOtherLanguages[] = {
    {"es", "language.es", "ESPANOL,PALABRA,DANIELFRG,SPANISH"},
    {"de", "language.de", "DEUTSCH,WORDLE.AT,WORDLE.DE,GERMAN"},
    {"it", "language.it", "ITALIAN,PAR🇮🇹LE,PAROLE #"},
    {"pt", "language.pt", "PORTUGUES,TERM.OOO,LETRECO,🇧🇷"},
    {"nl", "language.nl", "WOORDLE,NEDERLANDS"},
    {"sv", "language.sv", "ORDEL.SE,ORDLIG,SVENSKA"},
    {"fi", "language.fi", "SANULI"},
    {"da", "language.da", "DANSK"},
    {"no", "language.no", "NORSK"},
    {"pl", "language.pl", "LITERALNIE,POLSKU"},
    {"cs", "language.cs", "WORDLE.CZ,(CZ),HADEJSLOVA"},
    {"hu", "language.hu", "SZOZAT"},
    {"ro", "language.ro", "CUVANT"},
    {"tr", "language.tr", "TURKCE"},
    {"ru", "language.ru", "WORDLE.BELOUSOV"},
    {"el", "language.el", "(GR)"},
    {"he", "language.he", "MEDUYEKET"}};

}  // namespace

ShareText::ShareText(std::string_view text) : text_(with_real_emoji(text)) {
  for (const std::string_view line : split_lines(text_)) {
    if (std::u32string squares = squares_of(line); !squares.empty())
      lines_.push_back(std::move(squares));
  }
}

// A grid has the text above it and the link below. Other text or another width starts the next.
std::vector<ShareText> ShareText::parts() const {
  std::vector<std::string> texts(1);
  std::size_t width = 0;
  for (const std::string_view line : split_lines(text_)) {
    const std::size_t squares = squares_of(line).size();
    const bool is_link = split_on_spaces(line).size() == 1 && line.find('.') != line.npos;
    const bool goes_on = squares > 0 ? squares == width : trim(line).empty() || is_link;
    if (width > 0 && !goes_on) texts.emplace_back();
    if (squares > 0 || !goes_on) width = squares;
    texts.back().append(line) += '\n';
  }
  std::vector<ShareText> found;
  for (const std::string& text : texts) {
    if (ShareText part(text); part.has_grid()) found.push_back(std::move(part));
  }
  return found;
}

std::vector<std::string> ShareText::words(const Alphabet& alphabet) const {
  for (const ShareText& part : parts()) {
    std::vector<std::string> found;
    for (const std::string_view line : split_lines(part.text_)) {
      const auto length = static_cast<int>(squares_of(line).size());
      if (length > 0) found.push_back(word_beside(line, length, alphabet));
    }
    if (std::ranges::none_of(found, &std::string::empty)) return found;
  }
  return {};
}

// Where the game was won, every row can be checked against its last word.
bool ShareText::fits(std::span<const Word> guesses, const Alphabet& alphabet) const {
  try {
    const std::vector<Row> found = rows(guesses, rules(), alphabet);
    return !found.back().verdict.is_win() || std::ranges::all_of(found, [&](const Row& row) {
      return row.verdict == verdict(row.guess, guesses.back());
    });
  } catch (const Error&) {
    return false;
  }
}

ShareText ShareText::part_for(std::span<const Word> guesses, const Alphabet& alphabet) const {
  const std::vector<ShareText> all = parts();
  if (all.size() < 2) return *this;
  const auto is_theirs = [&](const ShareText& part) { return part.fits(guesses, alphabet); };
  const auto count = std::ranges::count_if(all, is_theirs);
  if (count > 1) throw Error("review.several_grids", count);
  if (count == 1) return *std::ranges::find_if(all, is_theirs);
  // Remarks may stand between the rows. Otherwise, the grid of the right width tells what is wrong.
  const auto is_as_wide = [&](const ShareText& part) {
    return std::ssize(part.lines_[0]) == guesses[0].size();
  };
  const auto near = std::ranges::find_if(all, is_as_wide);
  return is_theirs(*this) || near == all.end() ? *this : *near;
}

std::string_view ShareText::other_language() const {
  const std::string text = fold(text_);
  const auto holds = [&](const std::string& sign) { return text.find(sign) != text.npos; };
  if (holds("SUTOM") || holds("TUSMO")) return {};
  for (const auto& [alphabet, key, signs] : kOtherLanguages) {
    const std::string code = fold(alphabet);
    if (holds("WORDLE (" + code + ")") || holds("WORDLE " + code + " #") ||
        holds("WORDLE-" + code + " "))
      return alphabet;
    // Only in the header and the link, since the words beside the squares could be any.
    for (const std::string_view line : split_lines(text)) {
      const auto is_on_line = [&](std::string_view sign) { return line.find(sign) != line.npos; };
      const bool names_game = line.find_first_of("/#") != line.npos && squares_of(line).empty();
      if (names_game && std::ranges::any_of(split_at(signs, ","), is_on_line)) return alphabet;
    }
  }
  return {};
}

std::string language_name(std::string_view alphabet, Language in) {
  return translate(in, std::ranges::find(kOtherLanguages, alphabet, &OtherLanguage::alphabet)->key);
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
