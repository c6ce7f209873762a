#pragma once

#include <span>
#include <string>

#include "motus/files.hpp"
#include "motus/lexicon.hpp"
#include "motus/options.hpp"

namespace motus {

/// Of the rules, hard mode, and the targets and guesses of the classes.
std::string digest_of(const Lexicon& lexicon, const Options& options,
                      std::span<const ClassKey> classes);

}  // namespace motus
