#pragma once

#include <memory>

#include "grader/sandbox.hpp"

namespace motus::teach {

/// pupil_runner.py in a sandbox. Whatever the pupil's code does, each method gives a reply
/// with an "outcome".
class SandboxedRunner {
 public:
  /// `start` is as `start_json` gives it.
  SandboxedRunner(const Sandbox& sandbox, const Launch& launch, const Controls& controls,
                  Json start);

  /// Ends any earlier process, and starts one.
  Json start();
  Json ask(const Json& request, double processor_seconds);

 private:
  const Launch& launch_;
  const Controls& controls_;
  Json start_;
  std::unique_ptr<Child> child_;
};

}  // namespace motus::teach
