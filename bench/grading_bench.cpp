// motus-teach on a class made of the sample submissions, endless loops included.

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "bench.hpp"
#include "process.hpp"

namespace motus::bench {
namespace {

constexpr std::size_t kClassSize = 35;
constexpr const char* kSampleFolder = MOTUS_SAMPLE_SUBMISSIONS "/motus";

// Makes the files as the samples' README says, and returns how many deserve full marks.
std::ptrdiff_t write_class(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> samples;
  for (const auto& file : std::filesystem::recursive_directory_iterator(kSampleFolder)) {
    if (file.path().extension() == ".py") samples.push_back(file);
  }
  std::ranges::sort(samples);
  const std::string plain = read_file(std::string(kSampleFolder) + "/correct/plain.py", kMebibyte);
  std::filesystem::create_directory(folder);
  std::ptrdiff_t faultless = 0;
  for (std::size_t pupil = 0; pupil < kClassSize; ++pupil) {
    const std::filesystem::path& sample = samples[pupil % samples.size()];
    std::string text = read_file(sample, kMebibyte);
    const bool is_whole = sample.parent_path().filename() == "correct";
    if (is_whole || text.starts_with("#\n") || text.starts_with("# remark=")) ++faultless;
    if (!is_whole) text.insert(sample.stem().string().starts_with("top_") ? text.size() : 0, plain);
    write_file(folder / (std::to_string(pupil) + ".py"), text);
  }
  return faultless;
}

void grade_class(benchmark::State& state) {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("motus-bench-" + std::to_string(::getpid()));
  const std::ptrdiff_t faultless = write_class(folder);
  for ([[maybe_unused]] auto iteration : state) {
    const Timed run =
        time_process({sibling_program("motus-teach"), "grade", "--format=csv", folder});
    state.SetIterationTime(run.seconds);
    const auto full_marks = std::ranges::count_if(
        split_lines(run.output),
        [](std::string_view row) { return row.find(";17;17;") != std::string_view::npos; });
    if (run.succeeded && full_marks == faultless) continue;
    fail(state, run.succeeded ? "wrong marks" : "motus-teach grade needs Python 3 and bubblewrap");
    break;
  }
  std::filesystem::remove_all(folder);
}

const Registration grading_benchmark([] {
  if (!std::filesystem::exists(kSampleFolder)) return;  // Installed, away from the sources.
  benchmark::RegisterBenchmark("teach/grade_35_files", grade_class)
      ->Unit(benchmark::kSecond)
      ->UseManualTime();
});

}  // namespace
}  // namespace motus::bench
