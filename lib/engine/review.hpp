#pragma once

#include <optional>
#include <span>

#include "base/progress.hpp"
#include "motus/controls.hpp"
#include "motus/review.hpp"

namespace motus {

using ReviewReport = decltype(Controls::on_progress);

/// `Engine::review`.
Review review_game(const Lexicon& lexicon, const Options& options, std::span<const Row> rows,
                   std::optional<Word> target, const Progress& progress = {},
                   const ReviewReport& report = {}, JudgedMoves* judged = nullptr);

}  // namespace motus
