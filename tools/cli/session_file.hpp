#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "motus/alphabet.hpp"

/// The files that a game or a conversation may add to.
namespace motus::tools {

/// Applies the rule for output files to one of them. `option` is the one that can name it. A file
/// that cannot be written stops nothing, since the save will say so.
void check_session_file(const Arguments& arguments, std::string_view option,
                        const std::string& path,
                        const std::function<bool(std::string_view bytes)>& is_own_kind);

/// The same request, but with --interactive the file of --refused need not exist yet.
Request with_refused_file(const Arguments& arguments);

/// Adds a line to that file, under its lock. Throws `Error`, and changes nothing, unless it has one
/// word a line.
void remember_refused(const std::string& path, const Word& word, const Alphabet& alphabet);

}  // namespace motus::tools
