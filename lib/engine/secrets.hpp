#pragma once

#include <vector>

#include "motus/controls.hpp"
#include "motus/evaluation.hpp"

namespace motus {

/// `Engine::evaluate_secrets`.
Evaluation play_secrets(const Lexicon& lexicon, const Options& options, std::vector<Word> secrets,
                        Scope scope, const Controls& controls);

}  // namespace motus
