#pragma once

#include <string>
#include <vector>

#include "game/explanation.hpp"
#include "motus/messages.hpp"

namespace motus {

/// One sentence, such as "3. A is misplaced: the word has one in another place."
std::string explanation_line(const TileExplanation& tile, Language in, const Alphabet& alphabet);

/// A sentence for each tile of the row.
std::vector<std::string> explanation_lines(const Row& row, Language in, const Alphabet& alphabet);

}  // namespace motus
