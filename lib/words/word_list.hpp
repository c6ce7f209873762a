#pragma once

#include "motus/lexicon.hpp"

namespace motus {

/// Sorts the words and merges the copies of each, adding up their weights.
void sort_and_merge(WordList& list);

}  // namespace motus
