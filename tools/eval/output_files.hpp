#pragma once

#include "eval/evaluation.hpp"

namespace motus::tools {

/// Before the long work: each output file can be written, and is none of the other files.
void check_output_files(const Arguments& arguments);

/// Writes the file of --tree, if there is one.
void write_tree(const Arguments& arguments, const Evaluation& evaluation);

/// Writes the page of --html, if there is one.
void write_html(const Arguments& arguments, const Evaluation& evaluation);

}  // namespace motus::tools
