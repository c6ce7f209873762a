#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace motus::teach {

/// The code cells of a Jupyter, Capytale or Basthon notebook, end to end, each as Python and after
/// a `kCellStart`. Nothing if `text` is no notebook.
std::optional<std::string> notebook_code(std::string_view text);

/// What IPython would run for a cell, line for line, with its own commands made harmless. Empty for
/// a cell in another language. It follows IPython's inputtransformer2.py.
std::string python_of_cell(std::string cell);

/// A teacher's key or starter file on disk, as one program: of a notebook, its code cells.
std::string read_code(const std::string& path);

}  // namespace motus::teach
