#pragma once

#include <string>
#include <string_view>

#include "search/strategies.hpp"

namespace motus {

class StoredJson;

/// What ties a checkpoint to its search.
std::string search_digest(const Lexicon& lexicon, const PlanRequest& request);

/// The frame of every checkpoint. Each entry is a JSON object, with its words in codes.
std::string checkpoint_text(const std::string& digest, const std::vector<std::string>& entries,
                            const Alphabet& alphabet);

/// Checks that frame, and the checksum.
StoredJson open_checkpoint(std::string_view text, const std::string& name, std::size_t most_values,
                           const Alphabet& alphabet);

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
