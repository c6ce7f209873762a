#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "base/progress.hpp"
#include "motus/controls.hpp"

namespace motus {

/// `Controls`, once the clock has started.
struct SearchControls {
  Progress progress;
  std::size_t memory_bytes = Controls().memory_bytes;
  std::function<void(const Bounds&)> on_bounds;
};

std::optional<Clock::time_point> deadline_of(const Controls& controls);

/// Runs `work` on the threads that `controls` asks for. `targets` is how many it will finish.
void run_under(const Controls& controls, std::int64_t targets,
               const std::function<void(const SearchControls&)>& work);

}  // namespace motus
