#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"
#include "motus/real_games.hpp"
#include "motus/verdict.hpp"

namespace motus {

/// What the share button of SUTOM, Tusmo or Wordle copies: a header, a grid of emoji and a link.
class ShareText {
 public:
  /// Takes UTF-8. Emoji may be spelled as a chat program does (`:red_square:`).
  explicit ShareText(std::string_view text);

  bool has_grid() const { return !lines_.empty(); }

  /// The words beside the squares, if each row of one grid has its own. Otherwise none.
  std::vector<std::string> words(const Alphabet& alphabet) const;

  /// The part of a message that is about these guesses, where it has the grids of several games.
  /// Throws `Error` if two could be.
  ShareText part_for(std::span<const Word> guesses, const Alphabet& alphabet) const;

  /// The alphabet's name, if the header or the link is that of a game in a third language.
  std::string_view other_language() const;

  /// SUTOM and Tusmo give the first letter, as a red square. Wordle has no red.
  Rules rules() const;

  /// The game that the header or the link names, if the squares are its own.
  std::optional<RealGame> game() const;

  /// From a score such as `3/6` or `X/6` that agrees with a grid of `rows` rows.
  std::optional<int> tries(std::size_t rows) const;

  /// Whether that score has Wordle's star for hard mode.
  bool hard(std::size_t rows) const { return score(rows).ends_with('*'); }

  /// Throws `Error` unless the grid has a possible verdict for each of `guesses`, which are one or
  /// more words of one length.
  std::vector<Row> rows(std::span<const Word> guesses, Rules rules, const Alphabet& alphabet) const;

 private:
  std::string_view score(std::size_t rows) const;
  std::vector<ShareText> parts() const;
  bool fits(std::span<const Word> guesses, const Alphabet& alphabet) const;

  std::string text_;
  std::vector<std::u32string> lines_;  ///< The squares of each line of the grid.
};

/// Such as "Spanish", for what `other_language` gives.
std::string language_name(std::string_view alphabet, Language in);

}  // namespace motus
