#pragma once

#include <cstddef>

#include "support/files.hpp"

/// Each is well above real use, and stated in docs/limits.md.
namespace motus::limits {

inline constexpr std::size_t kListBytes = 128 * kMebibyte;
inline constexpr std::size_t kListEntries = 10'000'000;
inline constexpr std::size_t kStoredFileBytes = 16 * kMebibyte;
inline constexpr std::size_t kTypedLineBytes = 4096;
inline constexpr std::size_t kShareBytes = kMebibyte;  ///< Of a pasted share text.
inline constexpr std::size_t kClassWords = 1'000'000;
inline constexpr std::size_t kSkippedEntriesKept = 10'000;
inline constexpr int kJsonDepth = 32;
inline constexpr std::size_t kTreeBytes = 128 * kMebibyte;  ///< Of a tree or a checkpoint.
inline constexpr int kTreeDepth = 100;
inline constexpr int kThreads = 256;
inline constexpr int kTries = 100;
inline constexpr int kTop = 1'000'000;

}  // namespace motus::limits
