#pragma once

#include <array>
#include <cstddef>

namespace motus {

/// Calls `use(i, fetch(i))` for each `i` from `first` to `last`, but fetches eight values before it
/// uses any. A load can wait for the address of every earlier store, so a plain loop that stores
/// where it has just looked up takes several cycles a turn.
template <class Fetch, class Use>
[[gnu::always_inline]] inline void in_batches(std::size_t first, std::size_t last, Fetch fetch,
                                              Use use) {
  constexpr std::size_t kBatch = 8;
  for (; first + kBatch <= last; first += kBatch) {
    std::array<decltype(fetch(first)), kBatch> values;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBatch; ++i) values[i] = fetch(first + i);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kBatch; ++i) use(first + i, values[i]);
  }
  for (; first < last; ++first) use(first, fetch(first));
}

}  // namespace motus
