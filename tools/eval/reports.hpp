#pragma once

#include "motus/boards.hpp"
#include "motus/evaluation.hpp"
#include "motus/hangman.hpp"
#include "motus/opener_grid.hpp"
#include "motus/random_play.hpp"

/// Each kind of result, as text and as CSV. The library writes the JSON.
namespace motus::tools {

void print_text(const Evaluation& evaluation);
void print_csv(const Evaluation& evaluation);

/// For an evaluation that has a comparison.
void print_comparison(const Evaluation& evaluation);
void print_csv(const Comparison& comparison);

void print_text(const BoardsEvaluation& evaluation);
void print_csv(const BoardsEvaluation& evaluation);

void print_text(const HangmanEvaluation& results);
void print_csv(const HangmanEvaluation& results);

void print_text(const OpenerGrid& grid);
void print_csv(const OpenerGrid& grid);

void print_text(const RandomEvaluation& evaluation);
void print_csv(const RandomEvaluation& evaluation);

}  // namespace motus::tools
