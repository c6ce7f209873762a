#pragma once

#include "cli/arguments.hpp"
#include "motus/evaluation.hpp"

namespace motus::tools {

/// Before the long work: the output files differ, and the page may be written. `run_request` checks
/// the tree and the checkpoint, which takes the lists.
void check_output_files(const Arguments& arguments);

/// Writes the files of --tree and --html, where they are asked for.
void write_output_files(const Arguments& arguments, const Evaluation& evaluation);

}  // namespace motus::tools
