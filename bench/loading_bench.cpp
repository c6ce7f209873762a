#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bench.hpp"
#include "motus/list_reader.hpp"
#include "motus/random.hpp"

namespace motus::bench {
namespace {

// How a file is written around its words.
struct ListForm {
  std::string_view start;
  std::string_view between;
  std::string_view end;
  bool sorted = false;
};

// Distinct words of 7 to 14 letters: the last five spell a serial number.
std::vector<std::string> invented_words(std::int64_t count) {
  constexpr int kSerialLetters = 5;
  Random random(1);
  std::vector<std::string> words(count);
  std::int64_t serial = 0;
  for (std::string& word : words) {
    word.resize(2 + random.below(8));
    for (char& letter : word) letter = static_cast<char>('a' + random.below(kAlphabetSize));
    std::int64_t digits = serial++;
    for (int i = 0; i < kSerialLetters; ++i, digits /= kAlphabetSize) {
      word += static_cast<char>('a' + digits % kAlphabetSize);
    }
  }
  return words;
}

// From a file's bytes to the sorted list.
void time_loading(benchmark::State& state, const ListForm& form) {
  std::vector<std::string> words = invented_words(state.range());
  if (form.sorted) std::ranges::sort(words);
  std::string bytes(form.start);
  for (const std::string& word : words) {
    bytes.append(word).append(&word == &words.back() ? form.end : form.between);
  }
  for ([[maybe_unused]] auto iteration : state) {
    if (parse_list(bytes, "list").list.words.size() != words.size()) {
      fail(state, "words were lost");
    }
  }
  state.counters["per_entry"] = benchmark::Counter(
      static_cast<double>(words.size()),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

const Registration loading_benchmarks([] {
  const auto add = [](const char* name, const ListForm& form) {
    benchmark::RegisterBenchmark(name, time_loading, form)
        ->Arg(300'000)
        ->Arg(3'000'000)
        ->Unit(benchmark::kMillisecond);
  };
  add("load/sorted_lines", {"", "\n", "\n", true});
  add("load/shuffled_lines", {"", "\n", "\n"});
  add("load/one_line", {"", ", ", "\n", true});
  add("load/csv", {"mot;freq\n", ";12,5\n", ";1\n", true});
  add("load/json", {"[\"", "\", \"", "\"]", true});
});

}  // namespace
}  // namespace motus::bench
