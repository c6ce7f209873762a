#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "motus/scores.hpp"
#include "play/player_console.hpp"

namespace motus::tools {

/// The best ten, then the rank of the score at `own` if it is not among them.
void print_best_ten(const ScoreTable& table, const std::string& path,
                    std::optional<std::size_t> own = std::nullopt);

/// Asks whether to save `total` and under what name, then shows the best ten.
void offer_to_save(std::int64_t total, const Arguments& arguments, PlayerConsole& console);

}  // namespace motus::tools
