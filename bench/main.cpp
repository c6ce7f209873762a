#include <cstdlib>
#include <iostream>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "bench.hpp"
#include "cli/program.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "feedback/kernel.hpp"
#include "motus/error.hpp"

namespace motus::bench {
namespace {

const tools::Arguments* given_arguments = nullptr;
bool any_failed = false;
std::vector<std::string> library_flags;

std::vector<void (*)()>& registrations() {
  static std::vector<void (*)()> all;
  return all;
}

// Google Benchmark prints by itself. While this lives, the status line gives way to it.
class PausingBuffer : public std::streambuf {
 public:
  explicit PausingBuffer(std::ostream& stream) : stream_(stream), inner_(stream.rdbuf(this)) {}
  ~PausingBuffer() override { stream_.rdbuf(inner_); }

 protected:
  int_type overflow(int_type character) override {
    const tools::StatusPause pause(tools::StatusPause::Reason::output);
    return inner_->sputc(traits_type::to_char_type(character));
  }
  int sync() override { return inner_->pubsync(); }

 private:
  std::ostream& stream_;
  std::streambuf* inner_;
};

// Google Benchmark writes this file itself, as JSON or under the lines that it prints first.
void check_results_file(const tools::Arguments& given) {
  constexpr std::string_view kFlag = "--benchmark_out=";
  const char* const preset = std::getenv("BENCHMARK_OUT");
  std::string path = preset == nullptr ? "" : preset;
  for (const std::string& flag : library_flags) {
    if (flag.starts_with(kFlag)) path = flag.substr(kFlag.size());
  }
  if (path.empty()) return;
  OutputRule rule{given.files({}), given.has("force")};
  if (const auto data = given.text("data")) rule.inputs.push_back(*data);
  require_replaceable(path, rule, [](std::string_view bytes) {
    return bytes.find(R"("executable": "motus-bench")") != bytes.npos ||
           bytes.find("\nRunning motus-bench\n") != bytes.npos;
  });
}

void start_library(const tools::Arguments& given) {
  std::vector<std::string> flags{"motus-bench", "--benchmark_min_time=0.2"};
  if (const auto filter = given.text("filter")) flags.push_back("--benchmark_filter=" + *filter);
  if (const auto seconds = given.seconds("min-time")) {
    flags.push_back("--benchmark_min_time=" + std::to_string(*seconds));
  }
  if (const auto format = given.text("format"); format && format != "text") {
    flags.push_back("--benchmark_format=" + *format);
  }
  if (const auto color = given.text("color"); color && color != "auto") {
    flags.emplace_back(color == "always" ? "--benchmark_color=true" : "--benchmark_color=false");
  }
  library_flags.insert(library_flags.begin(), flags.begin(), flags.end());

  static std::vector<char*> pointers;  // The library keeps the first.
  pointers.reserve(library_flags.size());
  for (std::string& flag : library_flags) pointers.push_back(flag.data());
  int count = static_cast<int>(pointers.size());
  benchmark::Initialize(&count, pointers.data());
  if (count > 1) throw Error("option.unknown", pointers[1]);
}

int run_benchmarks(const tools::Arguments& given) {
  given.require(given.has("data"), {"data"}, {"baseline"});
  check_results_file(given);
  given_arguments = &given;
  const PausingBuffer results(std::cout);
  const PausingBuffer notes(std::cerr);
  start_library(given);
  benchmark::AddCustomContext("simd", std::string(simd_target().name));
  for (const auto add_benchmarks : registrations()) add_benchmarks();
  if (benchmark::RunSpecifiedBenchmarks() == 0) throw Error("bench.no_match");
  if (!std::cout.flush()) throw Error(Error::Kind::output_failed, "bench.output_failed");
  if (any_failed) throw Error(Error::Kind::no_answer, "bench.failed");
  return tools::kExitDone;
}

}  // namespace

const tools::Arguments& arguments() { return *given_arguments; }

void fail(benchmark::State& state, const std::string& reason) {
  any_failed = true;
  state.SkipWithError(reason.c_str());
}

Registration::Registration(void (*add_benchmarks)()) noexcept {
  registrations().push_back(add_benchmarks);
}

}  // namespace motus::bench

int main(int argc, char** argv) {
  // Google Benchmark's own flags go to it untouched.
  std::vector<const char*> ours;
  for (int i = 0; i < argc; ++i) {
    if (std::string_view(argv[i]).starts_with("--benchmark_")) {
      motus::bench::library_flags.emplace_back(argv[i]);
    } else {
      ours.push_back(argv[i]);
    }
  }
  return motus::tools::run_program({.name = "motus-bench",
                                    .summary = "bench.summary",
                                    .examples = "bench.examples",
                                    .usage = "bench.usage",
                                    .options = {{"filter", "REGEX", "bench.help.filter"},
                                                {"min-time", "SECONDS", "bench.help.min_time"},
                                                {"data", "FOLDER", "bench.help.data"},
                                                {"baseline", "FILE", "bench.help.baseline"},
                                                {"frequencies", "FILE", "prior.help.frequencies"},
                                                motus::tools::format_option(),
                                                motus::option_named("force")},
                                    .run = motus::bench::run_benchmarks},
                                   static_cast<int>(ours.size()), ours.data());
}
