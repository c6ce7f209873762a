#include "search/exact/cache.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <string_view>

namespace motus::exact {
namespace {

std::uint64_t hash_of(Cache::Key key) {
  const std::string_view bytes(reinterpret_cast<const char*>(key.data()), key.size_bytes());
  return std::hash<std::string_view>()(bytes);
}

}  // namespace

void CacheEntry::merge(const CacheEntry& other) {
  assert(!solved() || other.cost <= cost);
  assert(!other.solved() || cost <= other.cost);
  cost = std::max(cost, other.cost);
  most_parts = std::min(most_parts, other.most_parts);
  tie_gap = std::max(tie_gap, other.tie_gap);
  if (other.status > status) {
    status = other.status;
    guess = other.guess;
  }
}

Cache::Key Cache::key_of(const Problem& problem) {
  thread_local std::vector<std::uint16_t> memory;
  std::vector<std::uint16_t>& key = memory;
  key.assign(problem.targets.begin(), problem.targets.end());
  // Each guess rules out a target, so more tries than targets make no difference.
  key.push_back(static_cast<std::uint16_t>(std::min(problem.tries, problem.size())));
  if (problem.clues != nullptr) problem.clues->append_key(key);
  return key;
}

Cache::Slot& Cache::Shard::slot_for(Key key, std::uint32_t hash) {
  for (std::size_t index = hash;; ++index) {
    Slot& slot = slots[index & (slots.size() - 1)];
    if (slot.key_size == 0) return slot;
    if (slot.hash == hash && std::ranges::equal(key, Key(&keys[slot.key_start], slot.key_size))) {
      return slot;
    }
  }
}

// Returns false if the key would not fit even an empty shard.
bool Cache::Shard::make_room(std::size_t key_size, std::size_t max_bytes) {
  constexpr std::size_t kFirstSlots = 16;
  std::size_t slot_count = std::max(slots.size(), kFirstSlots);
  if (2 * (used + 1) > slot_count) slot_count *= 2;
  std::size_t key_room = keys.capacity();
  if (keys.size() + key_size > key_room) key_room = std::max(2 * key_room, keys.size() + key_size);

  if (slot_count * sizeof(Slot) + key_room * sizeof(keys[0]) > max_bytes) {
    std::ranges::fill(slots, Slot());
    keys.clear();
    used = 0;
    return !slots.empty() && key_size <= keys.capacity();
  }
  keys.reserve(key_room);
  if (slot_count == slots.size()) return true;
  std::vector<Slot> old(slot_count);
  old.swap(slots);
  for (const Slot& slot : old) {
    if (slot.key_size != 0) slot_for({&keys[slot.key_start], slot.key_size}, slot.hash) = slot;
  }
  return true;
}

std::optional<CacheEntry> Cache::find(const Problem& problem) {
  const Key key = key_of(problem);
  const std::uint64_t hash = hash_of(key);
  Shard& shard = shards_[(hash >> 32) % kShards];
  const std::scoped_lock lock(shard.mutex);
  if (shard.used == 0) return std::nullopt;
  const Slot& slot = shard.slot_for(key, static_cast<std::uint32_t>(hash));
  if (slot.key_size == 0) return std::nullopt;
  return slot.known;
}

void Cache::learn(const Problem& problem, const CacheEntry& known) {
  const Key key = key_of(problem);
  const std::uint64_t hash = hash_of(key);
  Shard& shard = shards_[(hash >> 32) % kShards];
  const std::scoped_lock lock(shard.mutex);
  if (!shard.make_room(key.size(), shard_bytes_)) return;
  Slot& slot = shard.slot_for(key, static_cast<std::uint32_t>(hash));
  if (slot.key_size != 0) {
    slot.known.merge(known);
    return;
  }
  slot = {known, static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(key.size()),
          shard.keys.size()};
  shard.keys.insert(shard.keys.end(), key.begin(), key.end());
  ++shard.used;
}

}  // namespace motus::exact
