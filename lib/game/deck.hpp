#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace motus {

/// Draws every item once before any comes again. A seed gives the same order on every platform.
template <class Item>
class Deck {
 public:
  /// `items` is not empty.
  Deck(std::vector<Item> items, std::uint64_t seed) : items_(std::move(items)), random_(seed) {}

  std::size_t size() const { return items_.size(); }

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

/// Draws from each of several decks with the same chance, however large it is. Here too, every item
/// comes once before any comes again.
template <class Item>
class MixedDeck {
 public:
  /// No group is empty. A single one gives the draws of a `Deck`.
  MixedDeck(std::vector<std::vector<Item>> groups, std::uint64_t seed) : random_(~seed) {
    for (std::vector<Item>& group : groups) decks_.emplace_back(std::move(group), seed++);
  }

  Item draw() {
    if (open_.empty()) {
      for (std::size_t i = 0; i < decks_.size(); ++i) open_.push_back({i, decks_[i].size()});
    }
    const auto chosen = open_.begin() + static_cast<std::ptrdiff_t>(random_.below(open_.size()));
    Item item = decks_[chosen->deck].draw();
    if (--chosen->left == 0) open_.erase(chosen);
    return item;
  }

 private:
  struct Open {
    std::size_t deck;
    std::size_t left;
  };

  std::vector<Deck<Item>> decks_;
  std::vector<Open> open_;
  Random random_;
};

}  // namespace motus
