#pragma once

#include <string>
#include <string_view>

#include "motus/alphabet.hpp"
#include "motus/messages.hpp"

namespace motus {

/// The address of a word or a phrase on the Wiktionary of its language. The word may lack its
/// accents: a built-in French target gets them back, and any other French word leads to a search.
/// An alphabet that names a language overrules `of_word`. Empty if it is "auto".
std::string definition_url(std::string_view word, Language of_word, const Alphabet& alphabet);

}  // namespace motus
