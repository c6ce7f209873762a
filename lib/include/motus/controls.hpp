#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "motus/alphabet.hpp"
#include "motus/files.hpp"
#include "motus/word.hpp"

namespace motus {

inline constexpr int kMaxThreads = 256;

/// Under `Options::most_wins`: in words or, under a prior, in the lexicon's weights.
struct Losses {
  double lost = 0;         ///< By the strategy in hand.
  double lower_bound = 0;  ///< No strategy loses less.
  double weight = 0;       ///< Of all the targets under a prior, and otherwise 0.

  Losses& operator+=(const Losses& other) {
    lost += other.lost;
    lower_bound += other.lower_bound;
    weight += other.weight;
    return *this;
  }

  /// One of the first two as it is shown: in words, or under a prior as a chance.
  double shown(double amount) const { return weight > 0 ? amount / weight : amount; }
};

/// Where the search of a strategy that proves stands, in guesses summed over the targets.
struct Bounds {
  std::optional<std::int64_t> best;  ///< The total so far, if that strategy always wins.
  std::int64_t lower_bound = 0;      ///< No strategy that always wins has a smaller total.
  int tries = 0;                     ///< Within which it must win.

  /// Under a prior the search is for the least weighted mean, and these two are what counts.
  std::optional<double> weighted_best;
  std::optional<double> weighted_lower_bound;

  /// While it runs: the class in hand, if there are several; its openers, and those that are solved
  /// or ruled out; and a rough idea of the time that the others will take.
  std::optional<ClassKey> searching;
  std::int64_t openers = 0;
  std::int64_t openers_done = 0;
  std::optional<double> seconds_left;
  Alphabet alphabet{};  ///< Of `searching`.

  /// Under `most_wins`, while a word is lost, this is what counts.
  std::optional<Losses> losses{};
};

/// The limits of one call, its reports and its files. On a stop or at the time limit a strategy
/// that proves returns the best that it has found, marked `cut_short`; other work throws
/// `interrupted`.
///
/// Callbacks may come from any thread, one at a time. What they throw ends the call.
struct Controls {
  /// Set it to stop the work: from another thread, a signal handler or a callback.
  const std::atomic<bool>* stop = nullptr;

  /// From the start of the call.
  std::optional<std::chrono::duration<double>> time_limit;

  /// For the tables of `lookahead` and `optimal`.
  std::size_t memory_bytes = 2048 * kMebibyte;

  /// 0 is all cores, or what a `tbb::global_control` allows. No finished result depends on it.
  int threads = 0;

  /// As an evaluation or a review goes through its targets.
  std::function<void(std::int64_t done, std::int64_t total)> on_progress;

  /// A few times a second during a proof.
  std::function<void(const Bounds&)> on_bounds;

  /// A file that `Engine::evaluate` saves a proof to, as it goes and however it ends. If the file
  /// exists, the proof resumes from it and `on_resume` is called.
  std::optional<std::string> checkpoint;
  std::function<void()> on_resume;

  /// Also for a proof by `Engine::evaluate`: a tree file to improve on, or checkpoints to join in
  /// place of searching.
  std::optional<std::string> start_from;
  std::vector<std::string> merge;

  /// For `checkpoint`, and for motus/tree_output.hpp. The files named above need not be listed.
  OutputRule output_rule;

  bool stop_requested() const noexcept {
    return stop != nullptr && stop->load(std::memory_order_relaxed);
  }
};

}  // namespace motus
