#pragma once

#include <string>

namespace motus::teach {

/// What IPython would run for a cell, line for line, with its own commands made harmless. Empty for
/// a cell in another language. It follows IPython's inputtransformer2.py.
std::string python_of_cell(std::string cell);

}  // namespace motus::teach
