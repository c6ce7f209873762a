#pragma once

#include "cli/shared_options.hpp"
#include "motus/teach/documents/class_text.hpp"

namespace motus::tools {

void print_class_table(const teach::ClassResults& results, Format format);

}  // namespace motus::tools
