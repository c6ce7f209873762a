#include "teach/python_code.hpp"

#include <initializer_list>

#include "support/text.hpp"

namespace motus::teach {
namespace {

constexpr std::string_view kHandOutModule =
#include "hand_out.inc"
    ;
constexpr std::string_view kJudgeModule =
#include "judge.inc"
    ;
constexpr std::string_view kLocateModule =
#include "locate.inc"
    ;
constexpr std::string_view kConsoleModule =
#include "pupil_console.inc"
    ;
constexpr std::string_view kRunnerModule =
#include "pupil_runner.inc"
    ;
constexpr std::string_view kSourceModule =
#include "pupil_source.inc"
    ;
constexpr std::string_view kWorldModule =
#include "pupil_world.inc"
    ;
constexpr std::string_view kStandInsModule =
#include "stand_ins.inc"
    ;

// The modules come in the order in which they need one another, so their imports of one another go.
std::string bundle(std::initializer_list<std::string_view> modules) {
  std::string code = "from __future__ import annotations\n";
  for (const std::string_view module : modules) {
    code += "\n\n";
    for (const std::string_view line : split_lines(module)) {
      if (line.starts_with("from __future__ ") || line.starts_with("from pupil_") ||
          line.starts_with("from judge ")) {
        continue;
      }
      code.append(line).append("\n");
    }
  }
  return code;
}

}  // namespace

std::string locator_program() { return std::string(kLocateModule); }

std::string runner_program() {
  return bundle({kConsoleModule, kSourceModule, kWorldModule, kRunnerModule, "Runner().serve()"});
}

std::string judge_program() { return bundle({kJudgeModule, "serve_judge()"}); }

std::string hand_out_code() {
  return bundle(
      {kConsoleModule, kSourceModule, kWorldModule, kRunnerModule, kJudgeModule, kHandOutModule});
}

std::string stand_in(std::string_view function) {
  const std::size_t start = kStandInsModule.find("\ndef " + std::string(function) + "(");
  if (start == std::string_view::npos) return {};
  const std::string_view rest = kStandInsModule.substr(start + 1);
  return std::string(rest.substr(0, rest.find("\ndef ")));
}

}  // namespace motus::teach
