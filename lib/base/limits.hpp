#pragma once

#include <cstddef>

#include "motus/files.hpp"

/// Each is well above real use, and stated in docs/limits.md.
namespace motus::limits {

inline constexpr std::size_t kListEntries = 10'000'000;
inline constexpr std::size_t kPhraseCharacters = 60;
inline constexpr std::size_t kCodeValues = 20'000'000;
inline constexpr std::size_t kCodeLists = 100'000;
inline constexpr std::size_t kStoredFileBytes = 16 * kMebibyte;
inline constexpr std::size_t kReplacedFileBytes = 256 * kMebibyte;
inline constexpr std::size_t kClassWords = 1'000'000;
inline constexpr std::size_t kSkippedEntriesKept = 10'000;
inline constexpr int kJsonDepth = 32;
inline constexpr int kTreeDepth = 100;

}  // namespace motus::limits
