#pragma once

#include <string>

#include "eval/evaluation.hpp"

namespace motus::tools {

/// One page that needs no other file and no network, in the user's language.
std::string html_page(const Arguments& arguments, const Evaluation& evaluation);

}  // namespace motus::tools
