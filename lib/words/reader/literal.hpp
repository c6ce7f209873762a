#pragma once

#include <string>

#include "words/reader/collector.hpp"
#include "words/reader/lines.hpp"

/// JSON, JSON Lines, and lists pasted from Python or JavaScript with the code around them.
namespace motus::reader {

bool is_literal(Lines lines);
void read_literal(Lines lines, const std::string& column, Collector& collector);

}  // namespace motus::reader
