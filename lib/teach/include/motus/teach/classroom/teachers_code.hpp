#pragma once

#include <string>

namespace motus::teach {

/// A teacher's key or starter file on disk, as one program: of a notebook, its code cells.
std::string read_code(const std::string& path);

}  // namespace motus::teach
