#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "motus/alphabet.hpp"

/// The words that the user's game refuses.
namespace motus::tools {

/// The same request, but with --interactive the file of --refused need not exist yet.
Request with_refused_file(const Arguments& arguments);

/// Adds a line to the file, under its lock. Throws `Error`, and changes nothing, unless it has one
/// word a line.
void remember_refused(const std::string& path, const Word& word, const Alphabet& alphabet);

}  // namespace motus::tools
