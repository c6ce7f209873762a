#pragma once

#include <span>
#include <string>
#include <string_view>

#include "motus/options.hpp"

namespace motus {

/// FNV-1a on 64 bits, as 16 hexadecimal digits. It tells files apart, and is no signature. Stored
/// files hold these values, so they must never change.
std::string digest_of(std::string_view bytes);

/// Of the rules, hard mode, and the targets and guesses of the classes.
std::string digest_of(const Lexicon& lexicon, const Options& options,
                      std::span<const ClassKey> classes);

}  // namespace motus
