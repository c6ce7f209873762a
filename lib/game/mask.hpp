#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "words/alphabet.hpp"

/// The letters that a player types without a row.
namespace motus {

/// A dot stands for each unknown. Reads `S`, `S9`, `S-------`, `s.c.c.e` and `B.a...`, where a
/// misplaced letter is the only one that is not `is_upper`: case tells only where this mask
/// has a capital, or `case_tells` already. Throws `Error` for anything else.
std::vector<TypedLetter> read_mask(std::string_view text, const Alphabet& alphabet,
                                   bool case_tells);

/// Without spaces and commas. Throws `Error` for anything else.
std::string read_letters(std::string_view text, const Alphabet& alphabet);

}  // namespace motus
