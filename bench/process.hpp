#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace motus::bench {

struct Timed {
  double seconds;  ///< From the start of the process to its end.
  double peak_megabytes;
  bool succeeded;
  std::string output;
};

/// Runs a program, without a shell. Its standard error is dropped.
Timed time_process(const std::vector<std::string>& command);

/// A program that was built or installed beside motus-bench.
std::string sibling_program(std::string_view name);

}  // namespace motus::bench
