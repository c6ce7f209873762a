#pragma once

#include "motus/rounds.hpp"
#include "web/bridge/bridge.hpp"

/// What the page shows of a round: the `Board` of play/types.ts.
namespace motus::web {

/// The `TileRow` of tiles.ts.
Json row_json(const Row& row, Language language);

Json board_json(const MotusRound& round, Language language);
Json board_json(const SimpleRound& round, Language language);
Json board_json(const HangmanRound& round, Language language);

}  // namespace motus::web
