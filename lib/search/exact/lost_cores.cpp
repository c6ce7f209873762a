#include "search/exact/lost_cores.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

namespace motus::exact {
namespace {

std::uint64_t signature_of(Targets targets) {
  std::uint64_t bits = 0;
  for (const Target target : targets) bits |= std::uint64_t{1} << (target * 0x9E3779B1U >> 26);
  return bits;
}

}  // namespace

SharedCore LostCores::find(const Problem& problem) const {
  const std::uint64_t absent = ~signature_of(problem.targets);
  const auto is_held = [&](Target target) {
    return std::ranges::binary_search(problem.targets, target);
  };
  const std::shared_lock lock(mutex_);
  for (const Target target : problem.targets) {
    for (const auto& [signature, tries, core] : by_target_[target]) {
      if (tries >= problem.tries && (signature & absent) == 0 &&
          std::ranges::all_of(core->targets, is_held) && problem.clues->imply(core->clues)) {
        return core;
      }
    }
  }
  return nullptr;
}

void LostCores::add(SharedCore core) {
  const std::size_t bytes =
      2 * sizeof(Entry) + sizeof(LostCore) + core->targets.capacity() * sizeof(Target);
  const std::scoped_lock lock(mutex_);
  if (bytes_ + bytes > max_bytes_) {
    for (std::vector<Entry>& entries : by_target_) entries = std::vector<Entry>();
    bytes_ = 0;
  }
  bytes_ += bytes;
  const Target least_listed =
      std::ranges::min(core->targets, {}, [&](Target target) { return by_target_[target].size(); });
  by_target_[least_listed].push_back({signature_of(core->targets), core->tries, std::move(core)});
}

}  // namespace motus::exact
