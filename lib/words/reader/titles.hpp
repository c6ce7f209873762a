#pragma once

#include "words/reader/collector.hpp"
#include "words/reader/lines.hpp"

namespace motus::reader {

/// Takes the lines above the list that are surely or most likely a title.
void take_titles(Lines& lines, Collector& collector);

}  // namespace motus::reader
