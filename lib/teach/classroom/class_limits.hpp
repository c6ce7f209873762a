#pragma once

#include <cstddef>

#include "motus/files.hpp"

/// On what a class hands in. Each is stated in docs/classe.md.
namespace motus::limits {

inline constexpr std::size_t kPupilDataBytes = 16 * kMebibyte;  ///< A file, or a pupil's together.
inline constexpr std::size_t kArchiveBytes = 256 * kMebibyte;   ///< Packed, and unpacked.
inline constexpr std::size_t kArchiveEntries = 10'000;
inline constexpr int kArchiveDepth = 4;
inline constexpr std::size_t kPathBytes = 1024;
inline constexpr std::size_t kClassBytes = 1024 * kMebibyte;
inline constexpr std::size_t kWorksheetBytes = 16 * kMebibyte;

}  // namespace motus::limits
