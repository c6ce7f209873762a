#pragma once

#include <cstddef>

#include "motus/files.hpp"

/// Each is well above real use, and stated in docs/limits.md.
namespace motus::tools {

inline constexpr std::size_t kMaxTypedLineBytes = 4096;
inline constexpr std::size_t kMaxShareBytes = kMebibyte;  ///< Of a pasted share text.

}  // namespace motus::tools
