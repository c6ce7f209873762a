#pragma once

#include <vector>

#include "common/arguments.hpp"
#include "motus/lexicon.hpp"

namespace motus::tools {

/// `options`, then --dict, --targets, --guesses and --all-targets.
std::vector<Option> with_list_options(std::vector<Option> options);

/// The lexicon that those options ask for. Notes on the lists go to standard error.
Lexicon load_lexicon(const Arguments& arguments);

/// Throws unless the lexicon has a target of this length, naming the lengths that it has.
void require_length(const Lexicon& lexicon, int length);

}  // namespace motus::tools
