// Ranking, whole evaluations and thread scaling, in process, on the built-in lists.

#include <algorithm>
#include <chrono>

#include "base/parallel.hpp"
#include "bench.hpp"
#include "feedback/kernel.hpp"
#include "motus/engine.hpp"
#include "motus/solver.hpp"

namespace motus::bench {
namespace {

struct Workload {
  std::string name;
  Options options;
  std::pair<int, int> lengths;
  bool all_targets;

  Statistics play() const {
    const Lexicon lexicon = all_targets ? Lexicon().with_all_targets() : Lexicon();
    return Engine(lexicon, options).evaluate({lengths}).statistics;
  }
};

void time_ranking(benchmark::State& state, Rules rules, ClassKey key, std::string_view simd) {
  const Lexicon lexicon = Lexicon().with_all_targets();
  const auto ten_best = [&] {
    std::vector<Word> words;
    run_on_threads(1, [&] {
      for (const Suggestion& best : advise(lexicon, {rules}, key, {}).suggestions) {
        words.push_back(best.word);
      }
    });
    return words;
  };
  const std::vector<Word> expected = ten_best();
  use_simd_target(simd);
  for ([[maybe_unused]] auto iteration : state) {
    if (ten_best() == expected) continue;
    fail(state, "the SIMD targets rank differently");
    break;
  }
  use_simd_target(simd_targets().front().name);
}

// The total is the signature that every build must reproduce.
void time_evaluation(benchmark::State& state, const Workload& workload, int threads) {
  const auto play_on = [&](int count) {
    const auto start = std::chrono::steady_clock::now();
    std::int64_t total = 0;
    run_on_threads(count, [&] { total = workload.play().total_guesses; });
    return std::pair(total,
                     std::chrono::duration<double>(std::chrono::steady_clock::now() - start));
  };
  const auto alone = threads > 1 ? play_on(1) : decltype(play_on(1))();
  std::chrono::duration<double> taken{};
  for ([[maybe_unused]] auto iteration : state) {
    const auto [total, seconds] = play_on(threads);
    taken += seconds;
    state.SetLabel("total " + std::to_string(total));
    if (threads == 1 || total == alone.first) continue;
    fail(state, "the total depends on the number of threads");
    return;
  }
  if (threads > 1) state.counters["x_one_thread"] = alone.second / (taken / state.iterations());
}

// The count does not depend on the machine or its load, so it shows a change of pruning alone.
void count_nodes(benchmark::State& state, HardMode hard_mode) {
  const Engine engine(Lexicon().with_all_targets(),
                      {.hard_mode = hard_mode, .strategy = Strategy::optimal});
  for ([[maybe_unused]] auto iteration : state) {
    const Evaluation proof = engine.evaluate({.first_letter = 'C'}, {.threads = 1});
    state.SetLabel("total " + std::to_string(proof.statistics.total_guesses) + ", nodes " +
                   std::to_string(proof.nodes));
  }
}

const Registration solver_benchmarks([] {
  const auto add = [](const std::string& name, auto function, const auto&... values) {
    benchmark::RegisterBenchmark(name.c_str(), function, values...)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
  };
  for (const SimdTarget& target : simd_targets()) {
    const std::string simd(target.name);
    add("rank/wordle_5/" + simd, time_ranking, Rules::wordle, ClassKey{5}, target.name);
    add("rank/motus_8_C/" + simd, time_ranking, Rules::motus, ClassKey{8, 'C'}, target.name);
  }
  for (const Workload& workload :
       {Workload{"entropy/common_6", {}, {6, 6}, false},
        Workload{"entropy/all_6", {}, {6, 6}, true},
        Workload{"minimax/all_6", {.strategy = Strategy::minimax}, {6, 6}, true},
        Workload{"lookahead/all_6", {.strategy = Strategy::lookahead}, {6, 6}, true},
        Workload{"optimal/common_6", {.strategy = Strategy::optimal}, {6, 6}, false}}) {
    add("evaluate/" + workload.name, time_evaluation, workload, 1);
  }
  add("nodes/all_6_C", count_nodes, HardMode::off);
  add("nodes/all_6_C_hard", count_nodes, HardMode::hard);
  const Workload everything{"", {}, {kMinLength, kMaxLength}, true};
  for (int threads = 1;; threads = std::min(2 * threads, thread_count())) {
    add("threads/" + std::to_string(threads), time_evaluation, everything, threads);
    if (threads == thread_count()) break;
  }
});

}  // namespace
}  // namespace motus::bench
