#pragma once

#include <string>
#include <string_view>

#include "motus/verdict.hpp"

namespace motus {

/// The squares of a game's share text.
enum class Palette { sutom, tusmo, wordle, high_contrast };

std::string to_emoji(const Verdict& verdict, Palette palette);

/// Whether `character` is a tile in one of the palettes.
bool is_tile_emoji(char32_t character) noexcept;

/// What 🟦 means in `text`, a row or a whole grid: absent in SUTOM, misplaced in high-contrast
/// Wordle. The other squares decide, then the rules.
Tile meaning_of_blue(std::string_view text, Rules rules);

/// `parse_verdict` for a row of a grid whose blue is already settled.
Verdict parse_verdict(const Word& guess, std::string_view text, Rules rules, Tile blue,
                      const Alphabet& alphabet);

/// These write and read `WORD=VERDICT`.
std::string text_of(const Row& row, const Alphabet& alphabet);
Row parse_row(std::string_view text, Rules rules, const Alphabet& alphabet);

}  // namespace motus
