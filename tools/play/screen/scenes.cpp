#include "play/screen/scenes.hpp"

#include <algorithm>
#include <utility>

#include "cli/messages.hpp"
#include "motus/characters.hpp"

namespace motus::tools {
namespace {

Scene grid_scene(const Round& round, std::vector<SquareRow> played, int length, int tries) {
  Scene scene{.title = "MOTUS", .rows = std::move(played)};
  const int count = static_cast<int>(scene.rows.size());
  scene.current_row = round.over() ? std::max(0, count - 1) : count;
  scene.rows.resize(tries, SquareRow(length));
  return scene;
}

std::vector<Shortcut> ways_out() {
  return {{tr("screen.escape"), tr("screen.give_up")}, {"Ctrl-D", tr("screen.leave")}};
}

// Under "auto" a hyphen is a letter, and has another face.
bool is_joint(const Square& square) {
  return square.face == Face::gap || square.face == Face::typed;
}

// A phrase breaks between its words, to fit a terminal of 80 columns.
std::vector<SquareRow> in_rows(const SquareRow& squares) {
  constexpr std::ptrdiff_t kWidest = 24;
  std::vector<SquareRow> rows;
  for (auto first = squares.begin(); first != squares.end();) {
    auto last = squares.end();
    if (last - first > kWidest) {
      last = first + kWidest;
      while (!is_joint(last[-1])) --last;  // No word is as long as a row.
    }
    rows.emplace_back(first, last);
    first = last;
  }
  return rows;
}

Shortcut shortcut(char usual, const Alphabet& alphabet, std::string action) {
  return {{shortcut_key(usual, alphabet)}, std::move(action)};
}

}  // namespace

BoardShape shape_of(const Scene& scene) {
  const std::size_t columns = std::ranges::max(scene.rows, {}, &SquareRow::size).size();
  return with_keyboard(
      {static_cast<int>(columns), static_cast<int>(scene.rows.size()), scene.gallows.has_value()},
      scene.alphabet.keyboard());
}

BoardShape with_keyboard(BoardShape shape, const std::vector<std::string>& keys) {
  shape.key_columns = static_cast<int>(std::ranges::max(keys, {}, &std::string::size).size());
  shape.key_rows = static_cast<int>(keys.size());
  return shape;
}

char shortcut_key(char usual, const Alphabet& alphabet) {
  const std::string_view keys = usual == '=' ? "=#&" : usual == '?' ? "?%~" : "!@$";
  for (const char key : keys) {
    if (letters_in({&key, 1}, alphabet).empty()) return key;
  }
  return '_';  // Never a symbol.
}

SquareRow squares_of(const Row& row, const Alphabet& alphabet) {
  SquareRow squares;
  for (int i = 0; i < row.guess.size(); ++i) {
    squares.push_back({alphabet.spell(row.guess[i]), face_of(row.verdict[i])});
  }
  return squares;
}

Scene scene_of(const MotusRound& round) {
  const Alphabet& alphabet = round.alphabet();
  std::vector<SquareRow> played;
  for (const Row& row : round.rows()) played.push_back(squares_of(row, alphabet));
  Scene scene = grid_scene(round, played, round.key().length, round.settings().tries);
  scene.has_keyboard = true;
  scene.alphabet = alphabet;
  for (const char letter : alphabet.letters()) {
    if (const std::optional<Tile> best = round.best_tile(letter)) scene.keys[letter] = *best;
  }
  scene.shortcuts = {shortcut('?', alphabet, tr("screen.why"))};
  if (round.over()) {
    if (!played.empty()) scene.shortcuts.push_back(shortcut('=', alphabet, tr("review.shortcut")));
    return scene;
  }
  scene.shortcuts.push_back(shortcut('=', alphabet, tr("screen.count")));
  scene.shortcuts.push_back(shortcut('!', alphabet, tr("screen.hint")));
  for (const Shortcut& way : ways_out()) scene.shortcuts.push_back(way);
  return scene;
}

Scene scene_of(const SimpleRound& round) {
  const std::u32string secret =
      code_points(round.alphabet().spell(round.alphabet().encode(round.secret())));
  std::vector<SquareRow> played;
  for (const SimpleRound::Attempt& attempt : round.attempts()) {
    SquareRow& row = played.emplace_back();
    for (std::size_t i = 0; i < secret.size(); ++i) {
      row.push_back({"", attempt.guess[i] == secret[i] ? Face::placed : Face::absent});
      append_utf8(row.back().letter, attempt.guess[i]);
    }
  }
  Scene scene = grid_scene(round, played, round.key().length, round.tries());
  scene.label = tr("screen.simple_label");
  scene.alphabet = round.alphabet();
  if (!round.over()) scene.shortcuts = ways_out();
  return scene;
}

Scene scene_of(const HangmanRound& round) {
  Scene scene{.title = "PENDU",
              .label = tr("screen.misses", round.misses(), round.max_misses()),
              .has_keyboard = true,
              .alphabet = round.alphabet()};
  const Alphabet& alphabet = round.alphabet();
  const std::string word = alphabet.encode(round.word());
  const std::string mask = alphabet.encode(round.mask());
  SquareRow squares;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (mask[i] == HangmanRound::kHidden) {
      squares.push_back({alphabet.spell(round.over() ? word[i] : mask[i]), Face::hinted});
    } else if (!alphabet.has(word[i])) {
      squares.push_back({{word[i]}, word[i] == ' ' ? Face::gap : Face::typed});
    } else {
      squares.push_back({alphabet.spell(word[i]), Face::placed});
      scene.keys[word[i]] = Tile::placed;
    }
  }
  scene.rows = in_rows(squares);
  for (const char letter : alphabet.encode(round.missed())) scene.keys[letter] = Tile::absent;
  // Whatever --tries is, the first miss shows and only the last one completes the picture.
  const int parts = round.misses() * kGallowsParts / round.max_misses();
  scene.gallows = round.misses() == 0 ? 0 : std::max(1, parts);
  if (round.over()) return scene;
  scene.shortcuts = ways_out();
  scene.shortcuts.insert(scene.shortcuts.begin(), shortcut('=', alphabet, tr("screen.whole_word")));
  return scene;
}

Scene scene_of(const HangmanRound& round, std::string_view typed) {
  Scene scene = scene_of(round);
  scene.shortcuts = way_back();
  const std::vector<std::string> letters = characters_in(typed);
  auto next = letters.begin();
  for (int row = 0; row < std::ssize(scene.rows); ++row) {
    for (int column = 0; column < std::ssize(scene.rows[row]); ++column) {
      Square& square = scene.rows[row][column];
      if (is_joint(square)) continue;
      if (next != letters.end()) {
        square = {*next++, Face::typed};
        continue;
      }
      square.face = Face::hinted;
      if (scene.cursor) continue;
      scene.current_row = row;
      scene.cursor = column;
    }
  }
  return scene;
}

std::vector<Shortcut> way_back() { return {{tr("screen.escape"), tr("screen.cancel")}}; }

RowEditor editor_for(const MotusRound& round) {
  std::string known;
  for (int i = 0; i < round.key().length; ++i) known += round.known_letter(i);
  return {known, round.settings().rules == Rules::motus, round.alphabet()};
}

RowEditor editor_for(const SimpleRound& round) {
  std::string known = round.alphabet().encode(round.known());
  std::ranges::replace(known, SimpleRound::kHidden, '\0');
  return {known, true, round.alphabet()};
}

RowEditor editor_for(const HangmanRound& round) {
  // No letter counts as known, since a space would then type it.
  return {std::string(letters_in(round.word(), round.alphabet()).size(), '\0'), false,
          round.alphabet()};
}

}  // namespace motus::tools
