#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/random.hpp"

namespace motus {

/// Draws every item once before any comes again. A seed gives the same order on every platform.
template <class Item>
class Deck {
 public:
  /// `items` is not empty.
  Deck(std::vector<Item> items, std::uint64_t seed) : items_(std::move(items)), random_(seed) {}

  Item draw() {
    if (left_ == 0) left_ = items_.size();
    const std::size_t chosen = random_.below(left_);
    std::swap(items_[chosen], items_[--left_]);
    return items_[left_];
  }

 private:
  std::vector<Item> items_;
  Random random_;
  std::size_t left_ = 0;
};

}  // namespace motus
