#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "motus/error.hpp"

namespace motus {

/// The link between long work and its caller. Both callbacks may come from any thread.
struct Progress {
  /// Set by the caller, from a signal handler if need be, to stop the work.
  const std::atomic<bool>* stop = nullptr;

  /// Told of each batch of targets that is finished.
  std::function<void(std::int64_t)> on_advance;

  bool stop_requested() const noexcept {
    return stop != nullptr && stop->load(std::memory_order_relaxed);
  }
  void throw_if_stopped() const {
    if (stop_requested()) throw Error(Error::Kind::interrupted, "run.interrupted");
  }
  void advance(std::int64_t targets) const {
    if (on_advance) on_advance(targets);
  }
};

}  // namespace motus
