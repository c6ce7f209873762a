#pragma once

#include <cstddef>
#include <functional>

/// All threading goes through here, to oneTBB. Its headers are slow to compile, and starting its
/// threads takes longer than a suggestion, so one thread or one item never reaches it.
/// A build with MOTUS_THREADS off does all the work on the calling thread.
namespace motus {

/// Runs `work` with exactly `threads` threads, even more than there are cores.
void run_on_threads(int threads, const std::function<void()>& work);

int thread_count();

/// Calls `work(index)` for each index below `count`. Indices start in order.
/// An exception stops the rest and is thrown again here.
void parallel_in_order(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same, starting with the indices of the largest `size`, so that no thread ends up alone.
void parallel_largest_first(std::size_t count, const std::function<std::size_t(std::size_t)>& size,
                            const std::function<void(std::size_t)>& work);

}  // namespace motus
