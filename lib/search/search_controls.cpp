#include "search/search_controls.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"

namespace motus {

std::optional<Clock::time_point> deadline_of(const Controls& controls) {
  // A longer limit would overflow the clock, and is as good as none.
  constexpr std::chrono::duration<double> kLongest(1e9);
  if (!controls.time_limit || !(*controls.time_limit < kLongest)) return std::nullopt;
  const auto limit = std::max(*controls.time_limit, std::chrono::duration<double>(0));
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
}

void run_under(const Controls& controls, std::int64_t targets,
               const std::function<void(const SearchControls&)>& work) {
  if (controls.threads < 0 || controls.threads > kMaxThreads) {
    throw Error("option.bad_integer", "threads", controls.threads, 1, kMaxThreads);
  }
  SearchControls search{
      {controls.stop, deadline_of(controls)}, controls.memory_bytes, controls.on_bounds};
  std::mutex mutex;
  std::int64_t done = 0;
  if (controls.on_progress && targets > 0) {
    search.progress.on_advance = [&](std::int64_t more) {
      const std::scoped_lock lock(mutex);
      controls.on_progress(done += more, targets);
    };
  }
  if (controls.threads == 0) {
    work(search);
  } else {
    run_on_threads(controls.threads, [&] { work(search); });
  }
}

}  // namespace motus
