#pragma once

#include <string>

#include "motus/lexicon.hpp"

namespace motus {

/// The words of a file's bytes, sorted and distinct. `name` stands for the file in errors.
WordList parse_word_list(std::string bytes, const std::string& name);

}  // namespace motus
