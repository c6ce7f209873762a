#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace motus {

/// The same draws on every platform: the standard fixes the engine, but not its distributions nor
/// `std::shuffle`.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Uniform from 0 to `bound - 1`.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = -bound % bound;
    std::uint64_t draw = engine_();
    while (draw < biased) draw = engine_();
    return draw % bound;
  }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace motus
