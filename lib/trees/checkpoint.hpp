#pragma once

#include <string>
#include <string_view>

#include "search/strategies.hpp"

namespace motus {

/// The state of an `optimal` search, tied to its lists, rules, classes, opener and tries.
std::string write_checkpoint(const exact::SearchStates& states, const Lexicon& lexicon,
                             const PlanRequest& request);

/// Throws `Error` for a file that is damaged, or that is of another search. `name` stands for it.
exact::SearchStates read_checkpoint(std::string bytes, const std::string& name,
                                    const Lexicon& lexicon, const PlanRequest& request);

/// The same without the checksum, which hides the rest of the reader from a fuzzer.
exact::SearchStates parse_checkpoint(std::string_view text, const std::string& name,
                                     const Lexicon& lexicon, const PlanRequest& request);

/// Whether the file is a checkpoint of any search, whole or damaged.
bool is_checkpoint(std::string_view bytes);

/// Whether the file was saved by this search on these words.
bool is_checkpoint_of(std::string bytes, const std::string& name, const Lexicon& lexicon,
                      const PlanRequest& request);

}  // namespace motus
