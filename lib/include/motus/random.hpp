#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>
#include <vector>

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

/// Draws from each of several groups with the same chance, however large it is. Every item comes
/// once before any comes again.
template <class Item>
class Deck {
 public:
  /// There is a group, and none is empty.
  Deck(std::vector<std::vector<Item>> groups, std::uint64_t seed) : random_(~seed) {
    for (std::vector<Item>& group : groups) piles_.push_back({std::move(group), Random(seed++)});
  }

  Item draw() {
    if (open_.empty()) {
      for (std::size_t i = 0; i < piles_.size(); ++i) {
        piles_[i].left = piles_[i].items.size();
        open_.push_back(i);
      }
    }
    const auto chosen = open_.begin() + static_cast<std::ptrdiff_t>(random_.below(open_.size()));
    auto& [items, random, left] = piles_[*chosen];
    std::swap(items[random.below(left)], items[left - 1]);
    if (--left == 0) open_.erase(chosen);
    return items[left];
  }

 private:
  struct Pile {
    std::vector<Item> items;  // Those that were drawn come last.
    Random random;
    std::size_t left = 0;
  };

  std::vector<Pile> piles_;
  std::vector<std::size_t> open_;  // The piles that have items left.
  Random random_;
};

}  // namespace motus
