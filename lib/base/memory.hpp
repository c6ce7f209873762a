#pragma once

#include <cstdlib>
#include <memory>

namespace motus {

struct Free {
  void operator()(void* memory) const { std::free(memory); }
};

/// Owns memory from `calloc` or `aligned_alloc`.
template <class Item>
using MallocPointer = std::unique_ptr<Item, Free>;

}  // namespace motus
