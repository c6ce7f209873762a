#pragma once

#include "cli/shared_options.hpp"
#include "motus/teach/classroom/class_results.hpp"

namespace motus::tools {

void print_class_table(const ClassResults& results, Format format);

}  // namespace motus::tools
