// The programs as whole processes, beside a plain baseline program in the same run.

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/text.hpp"
#include "bench.hpp"
#include "process.hpp"

namespace motus::bench {
namespace {

using CommandLine = std::vector<std::string>;

struct Job {
  std::string name;
  CommandLine ours;
  CommandLine baseline;  ///< Its time is the unit.
  /// Which word of the baseline's output ours must hold too, where both do the same job.
  std::optional<std::size_t> shared_word;
};

// The median of a few runs, or a single run of a slow program.
const Timed& time_baseline(const CommandLine& command) {
  static std::map<CommandLine, Timed> known;
  if (!known.contains(command)) {
    constexpr double kSlowSeconds = 20;
    std::vector<Timed> runs{time_process(command)};
    while (runs.size() < 3 && runs[0].seconds < kSlowSeconds) runs.push_back(time_process(command));
    std::ranges::sort(runs, {}, &Timed::seconds);
    known[command] = runs[runs.size() / 2];
  }
  return known[command];
}

void time_job(benchmark::State& state, const Job& job) {
  double seconds = 0;
  Timed last{};
  for ([[maybe_unused]] auto iteration : state) {
    last = time_process(job.ours);
    state.SetIterationTime(last.seconds);
    seconds += last.seconds;
    if (last.succeeded) continue;
    fail(state, "failed: " + join(job.ours, " "));
    return;
  }
  state.counters["peak_MB"] = last.peak_megabytes;
  if (job.baseline.front().empty()) return;

  const Timed& baseline = time_baseline(job.baseline);
  const std::vector<std::string_view> words = split_on_spaces(baseline.output);
  if (!baseline.succeeded || words.size() <= job.shared_word.value_or(0)) {
    fail(state, "failed: " + join(job.baseline, " "));
  } else if (job.shared_word && last.output.find(words[*job.shared_word]) == std::string::npos) {
    fail(state, "the baseline's answer differs");
  } else {
    state.counters["baseline_s"] = baseline.seconds;
    state.counters["x_baseline"] =
        baseline.seconds / (seconds / static_cast<double>(state.iterations()));
  }
}

std::vector<Job> jobs_on(const std::string& data, const std::string& baseline) {
  const std::string targets = data + "/wordle/targets.txt";
  const std::string guesses = data + "/wordle/guesses.txt";
  const std::string french = data + "/wfrench.txt";
  const CommandLine wordle{"--rules", "wordle", "--targets", targets, "--guesses", guesses};
  const auto ours = [](const char* program, std::string_view options, CommandLine lists = {}) {
    lists.insert(lists.begin(), sibling_program(program));
    for (const std::string_view word : split_on_spaces(options)) lists.emplace_back(word);
    return lists;
  };
  const auto eval = [&](const std::string& options, const CommandLine& lists) {
    return ours("motus-eval", "--format json " + options, lists);
  };
  const CommandLine rank{baseline, "rank", "wordle", targets, guesses};
  const CommandLine greedy{baseline, "greedy", "wordle", targets, guesses};
  const CommandLine greedy_french{baseline, "greedy", "motus", french, french};
  constexpr std::size_t kOpener = 2;
  constexpr std::size_t kTotal = 3;
  const std::string prove = "--threads 1 --strategy optimal ";
  return {{"rank_wordle", ours("motus-solve", "--threads 1", wordle), rank, kOpener},
          {"suggest_6_C", ours("motus-solve", "C"), rank},
          {"suggest_10_R", ours("motus-solve", "R........."), rank},
          {"play_wordle", eval("--threads 1", wordle), greedy, kTotal},
          {"lookahead_wordle", eval("--threads 1 --strategy lookahead", wordle), greedy},
          {"prove_salet", eval(prove + "--opener SALET", wordle), greedy},
          {"prove_salet_hard", eval(prove + "--opener SALET --hard", wordle), greedy},
          {"prove_6_B", eval(prove + "--first-letter B", {"--dict", french}), greedy},
          {"prove_6_C", eval(prove + "--first-letter C", {"--dict", french}), greedy},
          {"play_wfrench_1", eval("--threads 1 --length all", {"--dict", french}), greedy_french,
           kTotal},
          {"play_wfrench_2", eval("--threads 2 --length all", {"--dict", french}), greedy_french,
           kTotal}};
}

// Empty if there is none: motus-baseline is built beside motus-bench, but not installed.
std::string baseline_program() {
  const std::string built = sibling_program("motus-baseline");
  return arguments().text("baseline").value_or(std::filesystem::exists(built) ? built : "");
}

const Registration process_benchmarks([] {
  const std::optional<std::string> data = arguments().text("data");
  if (!data) return;
  for (const Job& job : jobs_on(*data, baseline_program())) {
    benchmark::RegisterBenchmark(("process/" + job.name).c_str(), time_job, job)
        ->Unit(benchmark::kMillisecond)
        ->UseManualTime();
  }
});

}  // namespace
}  // namespace motus::bench
