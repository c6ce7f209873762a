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
  static constexpr std::size_t kGuesses = 64;
  static constexpr std::size_t kTargets = 2048;

  explicit VerdictSample(int length)
      : puzzle_(Lexicon(WordList{draw(length)}), {.rules = Rules::wordle}, {length}),
        columns_(puzzle_.words(), puzzle_.start().targets, 0),
        planes_(planes_for(length) * kTargets) {}

  static VerdictSample& of_length(int length) {
    static std::map<int, VerdictSample> samples;
    return samples.try_emplace(length, length).first->second;
  }

  const Puzzle& puzzle() const { return puzzle_; }
  static WordId guess(std::size_t index) {
    return static_cast<WordId>(index * (kTargets / kGuesses));
  }

  void run_scalar() const {
    for (std::size_t i = 0; i < kGuesses; ++i) {
      for (const Word& target : puzzle_.words()) {
        benchmark::DoNotOptimize(verdict(puzzle_.word(guess(i)), target));
      }
    }
  }

  void run(const Kernel& kernel, std::size_t index) {
    kernel.judge(puzzle_.spelling(guess(index)), columns_, {0, kTargets / kBlock},
                 {planes_.data(), kTargets});
    benchmark::ClobberMemory();
  }

  bool agrees_with_scalar(const Kernel& kernel) {
    for (std::size_t i = 0; i < kGuesses; ++i) {
      run(kernel, i);
      for (WordId target = 0; target < kTargets; ++target) {
        if (read_verdict({planes_.data(), kTargets}, target, puzzle_.width()) !=
            verdict(puzzle_.word(guess(i)), puzzle_.word(target))) {
          return false;
        }
      }
    }
    return true;
  }

  // Times `pass`, which gives every verdict once, and compares it with the scalar function.
  template <class Pass>
  void measure(benchmark::State& state, Pass pass) {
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
    state.counters["ns_per_verdict"] = seconds * 1e9 / (kGuesses * kTargets);
    state.counters["x_scalar"] = scalar_seconds_ / seconds;
  }

 private:
  static std::vector<Word> draw(int length) {
    std::vector<Word> words = Lexicon().guesses({length});
    Random(1).shuffle(words);
    words.resize(kTargets);
    return words;
  }

  Puzzle puzzle_;
  TargetLayout columns_;
  std::vector<std::uint8_t> planes_;
  double scalar_seconds_ = 0;
};

void time_scalar(benchmark::State& state, int length) {
  VerdictSample& sample = VerdictSample::of_length(length);
  sample.measure(state, [&] { sample.run_scalar(); });
}

void time_kernel(benchmark::State& state, int length, const Kernel& kernel) {
  VerdictSample& sample = VerdictSample::of_length(length);
  if (!sample.agrees_with_scalar(kernel)) {
    fail(state, "the kernel disagrees with the scalar verdict");
    return;
  }
  sample.measure(state, [&] {
    for (std::size_t i = 0; i < VerdictSample::kGuesses; ++i) sample.run(kernel, i);
  });
}

void time_histogram(benchmark::State& state, int length) {
  VerdictSample& sample = VerdictSample::of_length(length);
  const Splitter splitter(sample.puzzle(), sample.puzzle().start().targets);
  sample.measure(state, [&] {
    for (std::size_t i = 0; i < VerdictSample::kGuesses; ++i) {
      benchmark::DoNotOptimize(
          splitter.log_sum(VerdictSample::guess(i), std::numeric_limits<std::int64_t>::max()));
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
