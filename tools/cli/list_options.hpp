#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "motus/lexicon.hpp"
#include "motus/list_reader.hpp"
#include "motus/position.hpp"

namespace motus::tools {

Option any_word_option();
Option alphabet_option();

/// From --alphabet. For `auto`, it has the symbols of `text`.
Alphabet alphabet_of(const Arguments& arguments, std::string_view text = {});

/// `options`, then those that say how a file is read: --column, --decimal and the like.
std::vector<Option> with_reading_options(std::vector<Option> options);

/// Throws if one of those is given without its file.
void require_files_to_read(const Arguments& arguments);

/// `options`, then --dict, --targets, --guesses, --all-targets and the reading options.
std::vector<Option> with_list_options(std::vector<Option> options);

/// Reads one list, as the reading options say. What was skipped gets one short note on
/// standard error.
ListReading load_list(const Arguments& arguments, const std::string& path,
                      ListOptions options = {});

/// The same without the note.
ListReading load_list_silently(const Arguments& arguments, const std::string& path,
                               ListOptions options = {});

/// The words of a file that --column is not about. An empty file holds none.
std::vector<Word> load_words(const std::string& path, const Alphabet& alphabet);

/// The lexicon that those options, --for and --any-word ask for. Notes on the lists go to standard
/// error.
Lexicon load_lexicon(const Arguments& arguments);

}  // namespace motus::tools
