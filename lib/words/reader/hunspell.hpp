#pragma once

#include "words/reader/collector.hpp"
#include "words/reader/lines.hpp"

/// A hunspell .dic file: a count, then `stem/FLAGS po:field` lines.
namespace motus::reader {

bool is_hunspell(Lines lines);
void read_hunspell(Lines lines, Collector& collector);

}  // namespace motus::reader
