#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "motus/error.hpp"

namespace motus {

using Clock = std::chrono::steady_clock;

/// The link between long work and its caller. Any thread may use it.
struct Progress {
  /// Set by the caller, from a signal handler if need be, to stop the work.
  const std::atomic<bool>* stop = nullptr;
  std::optional<Clock::time_point> deadline;

  /// Told of each batch of targets that is finished.
  std::function<void(std::int64_t)> on_advance;

  bool stop_requested() const noexcept {
    return stop != nullptr && stop->load(std::memory_order_relaxed);
  }
  bool is_late() const noexcept { return deadline && Clock::now() >= *deadline; }

  void throw_if_stopped() const {
    if (stop_requested()) throw Error(Error::Kind::interrupted, "run.interrupted");
    if (is_late()) throw Error(Error::Kind::interrupted, "run.time_limit");
  }
  void advance(std::int64_t targets) const {
    if (on_advance) on_advance(targets);
  }

  /// For work whose targets are counted elsewhere.
  Progress silent() const { return {stop, deadline}; }
};

}  // namespace motus
