#include "solve/splitter.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <numeric>
#include <utility>

namespace motus {
namespace {

// A verdict of up to 12 tiles is its own slot in the table of counters: its planes, side by side.
constexpr int kWidestDirect = 12;
constexpr std::size_t kDirectSlots = 9 << 16;
constexpr std::size_t kByteSlots = 243;

// A thread's working memory. Every counter is zero between two calls, because each call clears
// only those that it touched. calloc leaves the others unmapped.
class Scratch {
 public:
  std::uint32_t* counters(std::size_t count) {
    if (count > counter_count_) {
      counters_.reset(static_cast<std::uint32_t*>(std::calloc(count, sizeof(std::uint32_t))));
      counter_count_ = counters_ ? count : 0;
      if (!counters_) throw std::bad_alloc();
    }
    return counters_.get();
  }

  std::vector<std::uint8_t> planes;
  std::vector<std::uint32_t> codes;
  std::vector<std::uint32_t> slots;

 private:
  struct Free {
    void operator()(std::uint32_t* memory) const { std::free(memory); }
  };
  std::unique_ptr<std::uint32_t, Free> counters_;
  std::size_t counter_count_ = 0;
};

template <int kPlanes>
std::uint32_t code_at(Planes planes, std::size_t target) {
  std::uint32_t code = 0;
  for (int plane = 0; plane < kPlanes; ++plane) {
    code |= std::uint32_t{planes.bytes[plane * planes.stride + target]} << (8 * plane);
  }
  return code;
}

// Gives each target a counter that it shares with exactly the targets of the same verdict.
template <int kPlanes>
struct DirectSlots {
  Planes planes;
  std::uint32_t* counters;

  std::uint32_t& counter(std::size_t target) const {
    return counters[code_at<kPlanes>(planes, target)];
  }
  // The target's counter, the first time that it is asked for.
  std::uint32_t& claim(std::size_t target) const { return counter(target); }

  void clear(std::size_t targets) const {
    if (kPlanes == 1 && targets > kByteSlots / 4) {
      std::memset(counters, 0, kByteSlots * sizeof(*counters));
    } else {
      for (std::size_t target = 0; target < targets; ++target) counter(target) = 0;
    }
  }
};

// Longer verdicts share a hash table, in which a counter of zero marks a free slot.
template <int kPlanes>
struct HashedSlots {
  Planes planes;
  std::uint32_t* counters;
  std::uint32_t* codes;
  std::uint32_t* slots;
  std::uint32_t mask;

  std::uint32_t& claim(std::size_t target) const {
    const std::uint32_t code = code_at<kPlanes>(planes, target);
    auto slot = static_cast<std::uint32_t>(code * 0x9E3779B97F4A7C15 >> 32) & mask;
    while (counters[slot] != 0 && codes[slot] != code) slot = (slot + 1) & mask;
    codes[slot] = code;
    slots[target] = slot;
    return counters[slot];
  }

  void clear(std::size_t targets) const {
    for (std::size_t target = 0; target < targets; ++target) counters[slots[target]] = 0;
  }
};

Scratch& thread_scratch() {
  thread_local Scratch scratch;
  return scratch;
}

}  // namespace

Splitter::Splitter(const Puzzle& puzzle, std::span<const WordId> targets)
    : puzzle_(puzzle),
      columns_(puzzle.words(), targets, puzzle.skip()),
      kernel_(simd_target().kernel) {}

// Calls `work(slots, judge)`, where `judge(blocks)` must run before those targets' slots are used.
template <class Work>
auto Splitter::with_slots(WordId guess, Work work) const {
  Scratch& scratch = thread_scratch();
  const int plane_count = planes_for(columns_.width());
  const std::size_t stride = blocks_for(size()) * kBlock;
  if (scratch.planes.size() < plane_count * stride) scratch.planes.resize(plane_count * stride);
  const Planes planes{scratch.planes.data(), stride};
  const auto judge = [&](BlockRange blocks) {
    kernel_.judge(puzzle_.spelling(guess), columns_, blocks, planes);
  };

  if (columns_.width() <= kWidestDirect) {
    std::uint32_t* counters = scratch.counters(kDirectSlots);
    if (plane_count == 1) return work(DirectSlots<1>{planes, counters}, judge);
    if (plane_count == 2) return work(DirectSlots<2>{planes, counters}, judge);
    return work(DirectSlots<3>{planes, counters}, judge);
  }
  const std::size_t capacity = std::bit_ceil(4 * stride);
  if (scratch.codes.size() < capacity) scratch.codes.resize(capacity);
  if (scratch.slots.size() < stride) scratch.slots.resize(stride);
  std::uint32_t* counters = scratch.counters(capacity);
  const auto mask = static_cast<std::uint32_t>(capacity - 1);
  std::uint32_t* codes = scratch.codes.data();
  std::uint32_t* slots = scratch.slots.data();
  if (plane_count == 3) return work(HashedSlots<3>{planes, counters, codes, slots, mask}, judge);
  return work(HashedSlots<4>{planes, counters, codes, slots, mask}, judge);
}

void Splitter::split(WordId guess, Partition& out) const {
  const std::size_t count = size();
  out.labels.resize(count);
  out.sizes.assign(count, 0);
  std::uint32_t* labels = out.labels.data();
  std::uint32_t* sizes = out.sizes.data();
  out.sizes.resize(with_slots(guess, [&](const auto slots, const auto& judge) {
    judge({0, blocks_for(count)});
    std::uint32_t parts = 0;
    for (std::size_t target = 0; target < count; ++target) {
      // The counter holds the label plus one. A new part is unpredictable, so there is no branch.
      std::uint32_t& counter = slots.claim(target);
      const std::uint32_t is_new = counter == 0 ? 1 : 0;
      parts += is_new;
      const std::uint32_t number = counter + (parts & -is_new);
      counter = number;
      labels[target] = number - 1;
      ++sizes[number - 1];
    }
    slots.clear(count);
    return parts;
  }));
}

int Splitter::count_parts(WordId guess) const {
  const std::size_t count = size();
  return with_slots(guess, [&](const auto slots, const auto& judge) {
    judge({0, blocks_for(count)});
    int parts = 0;
    if (fits_byte()) {
      // Stores alone do not wait for one another, as a load after a store does.
      for (std::size_t target = 0; target < count; ++target) slots.claim(target) = 1;
      parts = static_cast<int>(std::reduce(slots.counters, slots.counters + kByteSlots));
    } else {
      for (std::size_t target = 0; target < count; ++target) {
        parts += std::exchange(slots.claim(target), 1) == 0 ? 1 : 0;
      }
    }
    slots.clear(count);
    return parts;
  });
}

std::int64_t Splitter::log_sum(WordId guess, std::int64_t limit) const {
  constexpr std::size_t kBlocksBetweenChecks = 8;
  const std::size_t count = size();
  const std::int64_t* growth = puzzle_.log_growth();
  return with_slots(guess, [&](const auto slots, const auto& judge) {
    std::int64_t sum = 0;
    std::size_t target = 0;
    while (target < count && sum <= limit) {
      const std::size_t end = std::min(count, target + kBlocksBetweenChecks * kBlock);
      judge({target / kBlock, blocks_for(end)});
      for (; target < end; ++target) sum += growth[slots.claim(target)++];
    }
    slots.clear(target);
    return sum;
  });
}

void Splitter::judge(WordId guess, std::uint8_t* out) const {
  kernel_.judge(puzzle_.spelling(guess), columns_, {0, blocks_for(size())}, {out, 0});
}

}  // namespace motus
