// One verdict: the scalar function, each SIMD target, and the kernel with its histogram.

#include <chrono>
#include <limits>
#include <map>
#include <numeric>

#include "bench.hpp"
#include "motus/random.hpp"
#include "search/splitter.hpp"

namespace motus::bench {
namespace {

// Real words, repeats and all, with no letter given.
class VerdictSample {
 public:
  // Each word is a guess in turn. A CPU would learn the branches of a few guesses by heart, which
  // it cannot do in a real search. The scalar function is so slow that it gets only a sample.
  static constexpr WordId kWords = 2048;
  static constexpr WordId kSampleStep = 32;

  explicit VerdictSample(int length)
      : puzzle_(Lexicon(WordList{draw(length)}), {.rules = Rules::wordle}, {length}),
        columns_(puzzle_.words(), puzzle_.start().targets, 0),
        planes_(planes_for(length) * std::size_t{kWords}) {}

  static VerdictSample& of_length(int length) {
    static std::map<int, VerdictSample> samples;
    return samples.try_emplace(length, length).first->second;
  }

  const Puzzle& puzzle() const { return puzzle_; }

  void run_scalar() const {
    for (WordId guess = 0; guess < kWords; guess += kSampleStep) {
      for (const Word& target : puzzle_.words()) {
        benchmark::DoNotOptimize(verdict(puzzle_.word(guess), target));
      }
    }
  }

  void run(const Kernel& kernel, WordId guess) {
    kernel.judge(puzzle_.spelling(guess), columns_, {0, kWords / kBlock}, {planes_.data(), kWords});
    benchmark::ClobberMemory();
  }

  bool agrees_with_scalar(const Kernel& kernel) {
    for (WordId guess = 0; guess < kWords; guess += kSampleStep) {
      run(kernel, guess);
      for (WordId target = 0; target < kWords; ++target) {
        if (read_verdict({planes_.data(), kWords}, target, puzzle_.width()) !=
            verdict(puzzle_.word(guess), puzzle_.word(target))) {
          return false;
        }
      }
    }
    return true;
  }

  // Times `pass`, which tries one word in `step` as a guess, beside the scalar function.
  template <class Pass>
  void measure(benchmark::State& state, WordId step, Pass pass) {
    const auto seconds_of = [](const auto& work) {
      const auto start = std::chrono::steady_clock::now();
      work();
      return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    constexpr int kScalarPasses = 10;
    if (scalar_seconds_ == 0) {
      for (int i = 0; i < kScalarPasses; ++i) {
        scalar_seconds_ += seconds_of([&] { run_scalar(); }) / kScalarPasses;
      }
    }
    const double seconds = seconds_of([&] {
                             for ([[maybe_unused]] auto iteration : state) pass();
                           }) /
                           static_cast<double>(state.iterations());
    state.counters["ns_per_verdict"] = seconds * step * 1e9 / (kWords * kWords);
    state.counters["x_scalar"] = scalar_seconds_ * kSampleStep / (seconds * step);
  }

 private:
  static std::vector<Word> draw(int length) {
    std::vector<Word> words = Lexicon().guesses({length});
    Random(1).shuffle(words);
    words.resize(kWords);
    return words;
  }

  Puzzle puzzle_;
  TargetLayout columns_;
  std::vector<std::uint8_t> planes_;
  double scalar_seconds_ = 0;
};

void time_scalar(benchmark::State& state, int length) {
  VerdictSample& sample = VerdictSample::of_length(length);
  sample.measure(state, VerdictSample::kSampleStep, [&] { sample.run_scalar(); });
}

void time_kernel(benchmark::State& state, int length, const Kernel& kernel) {
  VerdictSample& sample = VerdictSample::of_length(length);
  if (!sample.agrees_with_scalar(kernel)) {
    fail(state, "the kernel disagrees with the scalar verdict");
    return;
  }
  sample.measure(state, 1, [&] {
    for (WordId guess = 0; guess < VerdictSample::kWords; ++guess) sample.run(kernel, guess);
  });
}

void time_histogram(benchmark::State& state, int length) {
  VerdictSample& sample = VerdictSample::of_length(length);
  const Splitter splitter(sample.puzzle(), sample.puzzle().start().targets);
  sample.measure(state, 1, [&] {
    for (WordId guess = 0; guess < VerdictSample::kWords; ++guess) {
      benchmark::DoNotOptimize(splitter.log_sum(guess, std::numeric_limits<std::int64_t>::max()));
    }
  });
}

// A chain of dependent operations takes a cycle each, which turns nanoseconds into cycles.
void time_cycle(benchmark::State& state) {
  constexpr int kSteps = 4096;
  std::uint64_t value = 1;
  for ([[maybe_unused]] auto iteration : state) {
#pragma GCC unroll 16
    for (int step = 0; step < kSteps; ++step) {
      value += value;
      asm volatile("" : "+r"(value));
    }
  }
  state.counters["cycles"] = {kSteps, benchmark::Counter::kIsIterationInvariantRate};
}

const Registration verdict_benchmarks([] {
  benchmark::RegisterBenchmark("verdict/clock", time_cycle);
  for (const int length : {5, 6, 8, 12}) {
    const std::string name = "verdict/" + std::to_string(length) + "/";
    const auto add = [&](std::string_view variant, auto function, auto... values) {
      benchmark::RegisterBenchmark((name + std::string(variant)).c_str(), function, length,
                                   values...)
          ->Unit(benchmark::kMicrosecond);
    };
    add("scalar", time_scalar);
    for (const SimdTarget& target : simd_targets()) add(target.name, time_kernel, target.kernel);
    add("with_histogram", time_histogram);
  }
});

}  // namespace
}  // namespace motus::bench
