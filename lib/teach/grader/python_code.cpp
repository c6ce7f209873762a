#include "motus/teach/grader/python_code.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>

#include "motus/text.hpp"

namespace motus::teach {
namespace {

struct Module {
  std::string_view name;
  std::string_view text;
};

constexpr auto kModules = std::to_array<Module>({
#include "python_modules.inc"
});

// A module's imports of the others give way to their text, which comes first and only once.
void append_module(std::string_view name, std::string_view gap, std::set<std::string_view>& done,
                   std::string& code) {
  if (!done.insert(name).second) return;
  std::string own(gap);
  for (const std::string_view line :
       split_lines(std::ranges::find(kModules, name, &Module::name)->text)) {
    const std::string_view imported =
        line.starts_with("from ") ? line.substr(5, line.find(' ', 5) - 5) : "";
    if (std::ranges::count(kModules, imported, &Module::name) > 0) {
      append_module(imported, gap, done, code);
    } else if (imported != "__future__") {
      own.append(line).append("\n");
    }
  }
  code += own;
}

// A form feed is blank to Python, and lets a host compile the modules one by one.
std::string bundle(std::string_view name, std::string_view gap = "\f\n") {
  std::string code = "from __future__ import annotations\n";
  std::set<std::string_view> done;
  append_module(name, gap, done, code);
  return code;
}

}  // namespace

std::string locator_program() { return bundle("locate"); }
std::string runner_program() { return bundle("pupil_runner") + "serve_runner()\n"; }
std::string judge_program() { return bundle("judge_service") + "serve_judge()\n"; }
std::string key_runner_program() { return bundle("key_runner") + "serve_key_runner()\n"; }
std::string page_runner_program() {
  return bundle("pupil_runner") + "serve = serve_runner_in_page\n";
}
std::string page_judge_program() {
  return bundle("judge_service") + "serve = serve_judge_in_page\n";
}
std::string page_key_runner_program() {
  return bundle("key_runner") + "serve = serve_key_runner_in_page\n";
}
std::string hand_out_code() { return bundle("hand_out", "\n\n"); }

}  // namespace motus::teach
