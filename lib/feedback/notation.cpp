#include "feedback/notation.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "feedback/emoji_names.hpp"
#include "motus/error.hpp"
#include "motus/position.hpp"
#include "words/alphabet.hpp"
#include "words/letters.hpp"

namespace motus {
namespace {

constexpr char32_t kBlue = U'🟦';
constexpr char32_t kEmojiSelector = 0xFE0F;

std::optional<Tile> tile_of_symbol(char32_t symbol, Tile blue) {
  switch (symbol) {
    case U'2':
    case U'🟥':
    case U'🟩':
    case U'🟧': return Tile::placed;
    case U'1':
    case U'🟡':
    case U'🟪':
    case U'🟨': return Tile::misplaced;
    case U'0':
    case U'.':
    case U'-':
    case U'_':
    case U'⬛':
    case U'⬜': return Tile::absent;
    case kBlue: return blue;
    default: return std::nullopt;
  }
}

// A tile, with the letter that it was written as, if any.
struct WrittenTile {
  Tile tile;
  char letter;
};

// Where a guess has signs or digits of its own, a dot or a dash in its verdict could be either.
std::vector<WrittenTile> read_tiles(std::string_view text, Tile blue, const Alphabet& alphabet,
                                    bool takes_letters) {
  std::vector<WrittenTile> tiles;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view start = rest;
    const char32_t character = pop_character(rest);
    if (character == kEmojiSelector || is_space(character)) continue;
    if (!takes_letters && !is_tile_emoji(character) && (character < '0' || character > '2')) {
      throw Error("verdict.digits_only", shorten(text));
    }
    if (character == U'…') {  // What a phone makes of three dots.
      tiles.insert(tiles.end(), 3, {Tile::absent, '\0'});
    } else if (const std::optional<Tile> tile = tile_of_symbol(character, blue)) {
      tiles.push_back({*tile, '\0'});
    } else {
      while (rest.starts_with('\xCC')) pop_character(rest);  // Its accents, from U+0300.
      const std::string_view written = start.substr(0, start.size() - rest.size());
      for (const TypedLetter typed : typed_letters(written, alphabet)) {
        if (!alphabet.has(typed.letter)) throw Error("verdict.bad_symbol", shorten(text), written);
        tiles.push_back({typed.is_upper ? Tile::placed : Tile::misplaced, typed.letter});
      }
    }
  }
  return tiles;
}

std::string initials_as_digits(std::string_view text) {
  std::string digits = in_lower_case(without_spaces(text));
  for (char& tile : digits) tile = tile == 'g' ? '2' : tile == 'y' ? '1' : '0';
  return digits;
}

// The misplaced copies of the letters must each find a position that is not placed and that the
// guess fills with another letter. By Hall's theorem they do unless one letter alone cannot.
void require_possible(const Word& guess, const Verdict& tiles, Rules rules,
                      const Alphabet& alphabet) {
  const std::string shown = text_of(Row{guess, tiles}, alphabet);
  if (rules == Rules::motus && tiles[0] != Tile::placed) throw Error("verdict.first_letter", shown);
  std::array<int, kMaxSymbols> misplaced{};
  std::array<int, kMaxSymbols> absent{};
  int open_positions = 0;
  for (int i = 0; i < guess.size(); ++i) {
    const int letter = letter_index(guess[i]);
    if (tiles[i] == Tile::placed) continue;
    ++open_positions;
    if (tiles[i] == Tile::misplaced && absent[letter] > 0) {
      throw Error("verdict.copies_out_of_order", shown, alphabet.spell(guess[i]));
    }
    ++(tiles[i] == Tile::misplaced ? misplaced : absent)[letter];
  }
  for (const char letter : guess) {
    const int copies = misplaced[letter_index(letter)];
    if (copies > open_positions - copies - absent[letter_index(letter)]) {
      throw Error("verdict.no_room", shown, alphabet.spell(letter));
    }
  }
}

}  // namespace

std::string to_letters(const Word& guess, const Verdict& verdict, const Alphabet& alphabet) {
  if (!has_case(guess.view(), alphabet)) return to_digits(verdict);
  std::string text;
  for (int i = 0; i < guess.size(); ++i) {
    if (verdict[i] == Tile::absent) text += '.';
    if (verdict[i] == Tile::misplaced)
      text += alphabet.spell_in_lower_case(guess.view().substr(i, 1));
    if (verdict[i] == Tile::placed) text += alphabet.spell(guess[i]);
  }
  return text;
}

std::string to_digits(const Verdict& verdict) {
  std::string text;
  for (int i = 0; i < verdict.size(); ++i) text += "012"[static_cast<int>(verdict[i])];
  return text;
}

std::string to_emoji(const Verdict& verdict, Palette palette) {
  constexpr std::array<std::u32string_view, 4> kSquares{U"🟦🟡🟥", U"⬛🟨🟥", U"⬛🟨🟩", U"⬛🟦🟧"};
  std::string text;
  for (int i = 0; i < verdict.size(); ++i) {
    append_utf8(text, kSquares[static_cast<int>(palette)][static_cast<int>(verdict[i])]);
  }
  return text;
}

bool are_colour_initials(std::string_view text) {
  const std::string initials = in_lower_case(without_spaces(text));
  const auto has_only = [&](const char* set) {
    return initials.find_first_not_of(set) == initials.npos;
  };
  return initials.size() > 2 && (has_only("gyb") || has_only("gyx"));
}

bool is_tile_emoji(char32_t character) noexcept {
  return character > 0x7F && tile_of_symbol(character, Tile::absent).has_value();
}

Tile meaning_of_blue(std::string_view text, Rules rules) {
  const auto holds = [&](std::string_view square) { return text.find(square) != text.npos; };
  if (holds("🟥") || holds("🟡") || holds("🟨")) return Tile::absent;
  if (holds("🟧") || holds("⬛") || holds("⬜")) return Tile::misplaced;
  return rules == Rules::motus ? Tile::absent : Tile::misplaced;
}

Verdict parse_verdict(const Word& guess, std::string_view text, Rules rules, Tile blue,
                      const Alphabet& alphabet) {
  // The guess's own letters come first: in GYB=Gyb, the B is misplaced.
  const std::string initials =
      are_colour_initials(text) && alphabet.encode(without_spaces(text)) != guess.view()
          ? initials_as_digits(text)
          : "";
  const std::vector<WrittenTile> written = read_tiles(initials.empty() ? text : initials, blue,
                                                      alphabet, has_case(guess.view(), alphabet));
  if (std::ssize(written) != guess.size()) {
    throw Error("verdict.bad_length", shorten(text), written.size(), alphabet.spell(guess),
                guess.size());
  }
  Verdict tiles(guess.size());
  for (int i = 0; i < guess.size(); ++i) {
    if (written[i].letter != '\0' && written[i].letter != guess[i]) {
      throw Error("verdict.other_letter", shorten(text), i + 1, alphabet.spell(guess),
                  alphabet.spell(guess[i]));
    }
    tiles.set(i, written[i].tile);
  }
  require_possible(guess, tiles, rules, alphabet);
  return tiles;
}

Verdict parse_verdict(const Word& guess, std::string_view text, Rules rules,
                      const Alphabet& alphabet) {
  const std::string tiles = with_real_emoji(text);
  return parse_verdict(guess, tiles, rules, meaning_of_blue(tiles, rules), alphabet);
}

std::string text_of(const Row& row, const Alphabet& alphabet) {
  return alphabet.spell(row.guess) + "=" + to_letters(row.guess, row.verdict, alphabet);
}

std::optional<std::pair<std::string_view, std::string_view>> split_row(std::string_view text,
                                                                       const Alphabet& alphabet) {
  const std::size_t sign = text.rfind('=');
  if (sign == text.npos) return std::nullopt;
  const std::pair row{trim(text.substr(0, sign)), trim(text.substr(sign + 1))};
  if (!is_symbol('=', alphabet)) return row;
  // 54-36=18 is a word, perhaps with a verdict after a space, and 5....=.. is a mask. But
  // 54-36=18=2010 is a row, if a faulty one.
  const std::optional<Word> guess = alphabet.parse(row.first);
  const bool is_row =
      guess && (row.first.find('=') != text.npos ||
                std::ssize(alphabet.encode(without_spaces(row.second))) == guess->size());
  return is_row ? std::optional(row) : std::nullopt;
}

Row parse_row(std::string_view text, Rules rules, const Alphabet& alphabet) {
  const auto row = split_row(text, alphabet);
  if (!row) throw Error("verdict.missing", shorten(text));
  const Word guess = alphabet.word(row->first);
  return {guess, parse_verdict(guess, row->second, rules, alphabet)};
}

}  // namespace motus
