#include "solve/exact/cache.hpp"

#include <algorithm>
#include <functional>
#include <string_view>

namespace motus::exact {
namespace {

std::uint64_t hash_of(Cache::Key key) {
  const std::string_view bytes(reinterpret_cast<const char*>(key.data()), key.size_bytes());
  return std::hash<std::string_view>()(bytes);
}

}  // namespace

void Knowledge::merge(const Knowledge& other) {
  cost = std::max(cost, other.cost);
  most_parts = std::min(most_parts, other.most_parts);
  if (other.stage > stage) {
    stage = other.stage;
    guess = other.guess;
  }
}

Cache::Entry& Cache::Shard::entry_for(Key key, std::uint32_t hash) {
  for (std::size_t slot = hash;; ++slot) {
    Entry& entry = entries[slot & (entries.size() - 1)];
    if (entry.key_size == 0) return entry;
    if (entry.hash == hash &&
        std::ranges::equal(key, Key(&keys[entry.key_start], entry.key_size))) {
      return entry;
    }
  }
}

// Returns false if the key would not fit even an empty shard.
bool Cache::Shard::make_room(std::size_t key_size, std::size_t max_bytes) {
  constexpr std::size_t kFirstEntries = 16;
  std::size_t entry_count = std::max(entries.size(), kFirstEntries);
  if (2 * (used + 1) > entry_count) entry_count *= 2;
  std::size_t key_room = keys.capacity();
  if (keys.size() + key_size > key_room) key_room = std::max(2 * key_room, keys.size() + key_size);

  if (entry_count * sizeof(Entry) + key_room * sizeof(keys[0]) > max_bytes) {
    std::ranges::fill(entries, Entry());
    keys.clear();
    used = 0;
    return !entries.empty() && key_size <= keys.capacity();
  }
  keys.reserve(key_room);
  if (entry_count == entries.size()) return true;
  std::vector<Entry> old(entry_count);
  old.swap(entries);
  for (const Entry& entry : old) {
    if (entry.key_size != 0)
      entry_for({&keys[entry.key_start], entry.key_size}, entry.hash) = entry;
  }
  return true;
}

std::optional<Knowledge> Cache::find(Key key) {
  const std::uint64_t hash = hash_of(key);
  Shard& shard = shards_[(hash >> 32) % kShards];
  const std::scoped_lock lock(shard.mutex);
  if (shard.used == 0) return std::nullopt;
  const Entry& entry = shard.entry_for(key, static_cast<std::uint32_t>(hash));
  if (entry.key_size == 0) return std::nullopt;
  return entry.knowledge;
}

void Cache::learn(Key key, const Knowledge& knowledge) {
  const std::uint64_t hash = hash_of(key);
  Shard& shard = shards_[(hash >> 32) % kShards];
  const std::scoped_lock lock(shard.mutex);
  if (!shard.make_room(key.size(), shard_bytes_)) return;
  Entry& entry = shard.entry_for(key, static_cast<std::uint32_t>(hash));
  if (entry.key_size != 0) {
    entry.knowledge.merge(knowledge);
    return;
  }
  entry = {knowledge, static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(key.size()),
           shard.keys.size()};
  shard.keys.insert(shard.keys.end(), key.begin(), key.end());
  ++shard.used;
}

}  // namespace motus::exact
