#include "grader/sandboxed_runner.hpp"

namespace motus::teach {

SandboxedRunner::SandboxedRunner(const Sandbox& sandbox, const Launch& launch,
                                 const Controls& controls, Json start)
    : launch_(launch), controls_(controls), start_(std::move(start)) {
  constexpr int kOpenFiles = 64;
  const RunnerLimits most = runner_limits(start_);
  start_["limits"] = {{"RLIMIT_AS", most.memory_bytes},
                      {"RLIMIT_FSIZE", most.file_bytes},
                      {"RLIMIT_NOFILE", kOpenFiles},
                      {"RLIMIT_CORE", 0}};
  if (!sandbox.isolated()) start_["limits"]["RLIMIT_NPROC"] = 0;
  start_["packages"] = sandbox.packages();
}

Json SandboxedRunner::start() {
  constexpr double kStartSeconds = 20;
  child_ = std::make_unique<Child>(launch_, controls_);
  start_["marker"] = child_->marker();
  return ask(start_, kStartSeconds);
}

Json SandboxedRunner::ask(const Json& request, double processor_seconds) {
  constexpr double kIdleSeconds = 3;
  Json reply = Json::object();
  try {
    if (!child_) throw Child::Silence{"crashed"};
    child_->allow(processor_seconds, &request == &start_ ? processor_seconds : kIdleSeconds);
    child_->send(request);
    // While it loads a file, it announces each statement first.
    while (!reply.contains("outcome")) reply.update(child_->receive());
  } catch (const Child::Silence& silence) {
    child_.reset();
    reply["outcome"] = silence.outcome;
  }
  return reply;
}

}  // namespace motus::teach
