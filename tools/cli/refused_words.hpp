#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "motus/alphabet.hpp"

/// The words that the user's game refuses.
namespace motus::tools {

/// From --exclude and --refused. With --interactive, the file need not exist yet.
std::vector<Word> refused_words(const Arguments& arguments, const Alphabet& alphabet);

/// Adds a line to the file, under its lock. Throws `Error`, and changes nothing, unless it has one
/// word a line.
void remember_refused(const std::string& path, const Word& word, const Alphabet& alphabet);

}  // namespace motus::tools
