#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace motus::teach {

/// The code cells of a Jupyter, Capytale or Basthon notebook, end to end, each as Python and after
/// a `kCellStart`. Nothing if `text` is no notebook.
std::optional<std::string> notebook_code(std::string_view text);

}  // namespace motus::teach
