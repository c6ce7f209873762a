#pragma once

#include <benchmark/benchmark.h>

#include <string>

#include "cli/arguments.hpp"

namespace motus::bench {

/// The command line of motus-bench.
const tools::Arguments& arguments();

/// Reports a wrong result, and makes motus-bench exit with code 1.
void fail(benchmark::State& state, const std::string& reason);

/// Define one at namespace scope to register benchmarks once the command line is known.
struct Registration {
  explicit Registration(void (*add_benchmarks)()) noexcept;
};

}  // namespace motus::bench
