#pragma once

#include <cstddef>
#include <string>

#include "eval/evaluation.hpp"

/// No report holds a time, so that each is the same bytes for any thread count and SIMD target.
namespace motus::tools {

inline constexpr std::size_t kHardestShown = 10;

/// "Motus, 6 letters, entropy".
std::string title_of(const Evaluation& evaluation);

void print_text(const Evaluation& evaluation);
void print_csv(const Evaluation& evaluation);
void print_json(const Evaluation& evaluation);

/// An answer of no, as JSON.
void print_json(const Error& refusal);

}  // namespace motus::tools
