#pragma once

#include <vector>

#include "common/shared_options.hpp"
#include "teach/grader.hpp"

namespace motus::tools {

void print_class_table(const teach::Assignment& assignment,
                       const std::vector<teach::Report>& reports, Format format);

}  // namespace motus::tools
