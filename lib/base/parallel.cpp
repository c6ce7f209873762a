#include "base/parallel.hpp"

#ifndef MOTUS_NO_THREADS
#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>
#endif

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

#include "motus/parallel.hpp"

namespace motus {

#ifdef MOTUS_NO_THREADS

void run_on_threads(int /*threads*/, const std::function<void()>& work) { work(); }

int thread_count() { return 1; }

void parallel_in_order(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

#else

namespace {

thread_local bool single_threaded = false;

}  // namespace

void run_on_threads(int threads, const std::function<void()>& work) {
  struct Restore {
    bool previous;
    ~Restore() { single_threaded = previous; }
  } const restore{std::exchange(single_threaded, threads == 1)};
  if (single_threaded) {
    work();
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

int thread_count() { return single_threaded ? 1 : tbb::this_task_arena::max_concurrency(); }

void parallel_in_order(std::size_t count, const std::function<void(std::size_t)>& work) {
  const std::size_t threads = count > 1 ? std::min<std::size_t>(thread_count(), count) : 1;
  std::atomic<std::size_t> next = 0;
  const auto take_work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  if (threads == 1) {
    take_work();
    return;
  }
  // Isolated from an outer loop's cancellation, which would end this one early in silence.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::task_group group(context);
  for (std::size_t helper = 1; helper < threads; ++helper) group.run(take_work);
  group.run_and_wait(take_work);
}

#endif

void parallel_largest_first(std::size_t count, const std::function<std::size_t(std::size_t)>& size,
                            const std::function<void(std::size_t)>& work) {
  std::vector<std::pair<std::size_t, std::size_t>> order(count);
  for (std::size_t index = 0; index < count; ++index) order[index] = {size(index), index};
  std::ranges::sort(order, std::greater<>());
  parallel_in_order(count, [&](std::size_t rank) { work(order[rank].second); });
}

void run_in_parallel(std::size_t count, const Controls& controls,
                     const std::function<void(std::size_t)>& work) {
  std::mutex mutex;
  std::int64_t done = 0;
  const auto report = [&] {
    const std::scoped_lock lock(mutex);
    if (controls.on_progress) controls.on_progress(done++, static_cast<std::int64_t>(count));
  };
  report();
  run_on_threads(controls.threads > 0 ? controls.threads : thread_count(), [&] {
    parallel_in_order(count, [&](std::size_t index) {
      work(index);
      report();
    });
  });
}

}  // namespace motus
