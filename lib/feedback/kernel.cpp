// All the vector code of the project. Highway compiles this file once for each instruction set.

#include "feedback/kernel.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <string>
#include <vector>

#include "motus/error.hpp"
#include "support/text.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "feedback/kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace motus::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::int8_t, kBlock>;

// One tile for `kVectors` vectors of targets: each code is multiplied by 3 and gains its digit.
//
// A letter that is not placed is misplaced if the target has more copies than the guess has used
// up: those before it, and those after it that are placed. For a letter without repeats that is
// "any copy". A comparison gives -1 for true, so subtracting it counts.
template <int kVectors>
HWY_INLINE void add_tile(const GuessLetter* guess, int position, const Columns& targets,
                         std::size_t lane, hn::Vec<Lanes>* HWY_RESTRICT codes) {
  const Lanes d;
  const GuessLetter tile = guess[position];
  const auto letter = hn::Set(d, static_cast<std::int8_t>(tile.letter));
  const auto load = [&](const std::int8_t* row, int vector)
                        HWY_ATTR { return hn::Load(d, row + lane + vector * hn::Lanes(d)); };
  const std::int8_t* letters = targets.letters_at(position);
  const std::int8_t* counts = targets.counts_of(tile.letter);
  if ((tile.earlier | tile.next) == 0) {
    for (int v = 0; v < kVectors; ++v) {
      const auto placed = hn::VecFromMask(d, load(letters, v) == letter);
      const auto present = hn::VecFromMask(d, load(counts, v) > hn::Zero(d));
      codes[v] = codes[v] + codes[v] + codes[v] - (placed + present);
    }
    return;
  }
  hn::Vec<Lanes> used[kVectors];
  for (auto& copies : used) copies = hn::Set(d, static_cast<std::int8_t>(tile.earlier));
  for (int later = tile.next; later != 0; later = guess[later].next) {
    for (int v = 0; v < kVectors; ++v) {
      used[v] = used[v] - hn::VecFromMask(d, load(targets.letters_at(later), v) == letter);
    }
  }
  for (int v = 0; v < kVectors; ++v) {
    const auto placed = hn::VecFromMask(d, load(letters, v) == letter);
    const auto present = hn::Or(placed, hn::VecFromMask(d, load(counts, v) > used[v]));
    codes[v] = codes[v] + codes[v] + codes[v] - (placed + present);
  }
}

// Several vectors at a time share the work of reading the guess, and stay in registers.
template <int kVectors>
HWY_INLINE void judge_lanes(const GuessLetter* guess, const Columns& targets, std::size_t lane,
                            Planes out) {
  const Lanes d;
  const hn::RebindToUnsigned<Lanes> bytes;
  for (int position = 0; position < targets.width(); out.bytes += out.stride) {
    hn::Vec<Lanes> codes[kVectors];
    for (auto& code : codes) code = hn::Zero(d);
    const int last = std::min(position + kTilesPerPlane, targets.width());
    for (; position < last; ++position) add_tile<kVectors>(guess, position, targets, lane, codes);
    for (int v = 0; v < kVectors; ++v) {
      hn::StoreU(hn::BitCast(bytes, codes[v]), bytes, out.bytes + lane + v * hn::Lanes(d));
    }
  }
}

void judge(const GuessLetter* guess, const Columns& targets, BlockRange blocks, Planes out) {
  constexpr int kVectors = 4;
  const std::size_t lanes = hn::Lanes(Lanes());
  const std::size_t end = blocks.last * kBlock;
  std::size_t lane = blocks.first * kBlock;
  for (; lane + kVectors * lanes <= end; lane += kVectors * lanes) {
    judge_lanes<kVectors>(guess, targets, lane, out);
  }
  for (; lane < end; lane += lanes) judge_lanes<1>(guess, targets, lane, out);
}

// The collisions of one vector of guesses, comparing each row with all those before it. Four rows
// at a time share each load. Gives up, with counts above `allowed`, once no guess can qualify.
template <class D, class Label = hn::TFromD<D>>
HWY_INLINE hn::Vec<D> count_collisions(D d, std::span<const Label* const> rows, std::size_t column,
                                       hn::Vec<D> allowed) {
  constexpr std::size_t kLanes = hn::MaxLanes(D());
  constexpr std::size_t kPrefetchBytes = 128;
  HWY_ALIGN Label seen[kMaxCollisionRows * kLanes];
  const auto equal = [d](auto a, auto b) HWY_ATTR { return hn::VecFromMask(d, a == b); };
  const auto take = [&](std::size_t row) HWY_ATTR {
    const auto labels = hn::LoadU(d, rows[row] + column);
    // There are more rows than the CPU can follow by itself.
    __builtin_prefetch(rows[row] + column + kPrefetchBytes / sizeof(Label));
    hn::Store(labels, d, seen + row * kLanes);
    return labels;
  };
  auto collisions = hn::Zero(d);
  std::size_t row = 0;
  for (; row + 4 <= rows.size(); row += 4) {
    const auto v0 = take(row);
    const auto v1 = take(row + 1);
    const auto v2 = take(row + 2);
    const auto v3 = take(row + 3);
    auto hit0 = hn::Zero(d);
    auto hit1 = equal(v1, v0);
    auto hit2 = hn::Or(equal(v2, v0), equal(v2, v1));
    auto hit3 = hn::Or(hn::Or(equal(v3, v0), equal(v3, v1)), equal(v3, v2));
    for (std::size_t earlier = 0; earlier < row; ++earlier) {
      const auto labels = hn::Load(d, seen + earlier * kLanes);
      hit0 = hn::Or(hit0, equal(v0, labels));
      hit1 = hn::Or(hit1, equal(v1, labels));
      hit2 = hn::Or(hit2, equal(v2, labels));
      hit3 = hn::Or(hit3, equal(v3, labels));
    }
    collisions = collisions - (hit0 + hit1) - (hit2 + hit3);
    if (hn::AllFalse(d, hn::Min(collisions, allowed) == collisions)) return collisions;
  }
  for (; row < rows.size(); ++row) {
    const auto labels = take(row);
    auto hit = hn::Zero(d);
    for (std::size_t earlier = 0; earlier < row; ++earlier) {
      hit = hn::Or(hit, equal(labels, hn::Load(d, seen + earlier * kLanes)));
    }
    collisions = collisions - hit;
  }
  return collisions;
}

template <class Label>
std::size_t find_few_collisions(std::span<const Label* const> rows, BlockRange blocks, int allowed,
                                Label* collisions) {
  const hn::CappedTag<Label, kBlock / sizeof(Label)> d;
  const auto limit = hn::Set(d, static_cast<Label>(allowed));
  for (std::size_t block = blocks.first; block < blocks.last; ++block) {
    bool found = false;
    for (std::size_t lane = 0; lane < kBlock; lane += hn::Lanes(d)) {
      const auto counts = count_collisions(d, rows, block * kBlock + lane, limit);
      hn::StoreU(counts, d, collisions + lane);
      found = found || !hn::AllFalse(d, hn::Min(counts, limit) == counts);
    }
    if (found) return block;
  }
  return blocks.last;
}

constexpr Kernel kKernel{judge, find_few_collisions<std::uint8_t>,
                         find_few_collisions<std::uint16_t>};

}  // namespace
}  // namespace motus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace motus {
namespace {

// Highway's own dispatch needs its shared library, which is slow to load.
std::vector<SimdTarget> detect_simd_targets() {
  std::vector<SimdTarget> targets;
#if HWY_TARGETS & HWY_AVX2
  if (__builtin_cpu_supports("avx2")) targets.push_back({"avx2", N_AVX2::kKernel});
#endif
#if HWY_TARGETS & HWY_SSE4
  if (__builtin_cpu_supports("sse4.2")) targets.push_back({"sse4", N_SSE4::kKernel});
#endif
  targets.push_back({HWY_ARCH_ARM_A64 ? "neon" : "baseline", HWY_STATIC_DISPATCH(kKernel)});
  return targets;
}

std::atomic<std::size_t> chosen_simd_target = 0;

}  // namespace

std::span<const SimdTarget> simd_targets() {
  static const std::vector<SimdTarget> targets = detect_simd_targets();
  return targets;
}

const SimdTarget& simd_target() noexcept {
  return simd_targets()[chosen_simd_target.load(std::memory_order_relaxed)];
}

void use_simd_target(std::string_view name) {
  std::vector<std::string> names;
  for (const SimdTarget& target : simd_targets()) {
    if (target.name == name) {
      chosen_simd_target = names.size();
      return;
    }
    names.emplace_back(target.name);
  }
  throw Error("option.bad_choice", "simd", name, join(names, ", "));
}

}  // namespace motus
#endif
