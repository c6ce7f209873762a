#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "base/progress.hpp"

namespace motus::exact {

/// The time that the rest of some work will take, at the pace of what is done.
class TimeEstimate {
 public:
  void start(double work) {
    started_ = Clock::now();
    work_ = work;
    done_ = 0;
    steps_ = 0;
  }

  void advance(double work) {
    done_ += work;
    ++steps_;
  }

  /// Counts down from the present estimate, through work whose pace says nothing of the whole.
  void hold() {
    const std::optional<double> left = seconds_left();
    if (left) end_ = Clock::now() + std::chrono::duration<double>(*left);
    steps_ = 0;
  }

  std::optional<double> seconds_left() const {
    constexpr int kFewestSteps = 8;
    if (steps_ < kFewestSteps || done_ <= 0) {
      const std::chrono::duration<double> left = end_ - Clock::now();
      return left.count() > 0 ? std::optional(left.count()) : std::nullopt;
    }
    const std::chrono::duration<double> taken = Clock::now() - started_;
    return taken.count() * std::max(work_ - done_, 0.0) / done_;
  }

 private:
  Clock::time_point started_;
  std::chrono::time_point<Clock, std::chrono::duration<double>> end_;
  double work_ = 0;
  double done_ = 0;
  int steps_ = 0;
};

}  // namespace motus::exact
