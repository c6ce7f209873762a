#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/shared_options.hpp"
#include "solver.hpp"

namespace motus::tools {

/// As many as --words allows. Under a prior or after widening, the likeliest come first.
void print_candidates(const Solver& solver, const std::vector<Word>& candidates, bool widened);

std::string clues_text(const std::vector<Clue>& clues, const Alphabet& alphabet);

/// Each sentence from a new line, within the terminal's width.
void print_sentences(const std::vector<std::string>& sentences);

/// A note, if the words look English and the lists are French.
void warn_of_language(const std::vector<Row>& rows, const Engine& engine,
                      const std::optional<Word>& target = std::nullopt);

/// Their table, if there are any. `others` makes their chances conditional.
void print_suggestions(const std::vector<Suggestion>& suggestions, const OtherWords& others,
                       const Alphabet& alphabet);

/// Each row with its tiles.
void print_rows(const Advice& advice);

void print_text(const Solver& solver, const Advice& advice);
void print_csv(const std::vector<Suggestion>& suggestions, const Alphabet& alphabet);

/// As text or CSV.
void print_groups(const Solver& solver, const Advice& advice, Format format);

}  // namespace motus::tools
