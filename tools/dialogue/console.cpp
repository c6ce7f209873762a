#include "dialogue/console.hpp"

#include <utility>

#include "base/text.hpp"

namespace motus::tools {

ScriptedConsole::ScriptedConsole(Language in, std::vector<std::string> inputs)
    : Console(in), inputs_(std::move(inputs)) {}

std::optional<std::string> ScriptedConsole::ask(const std::string& prompt) {
  if (inputs_used_ == inputs_.size()) return std::nullopt;
  write_line(prompt + printable(inputs_[inputs_used_]));
  return inputs_[inputs_used_++];
}

void ScriptedConsole::write_line(std::string_view line) {
  transcript_ += line;
  transcript_ += '\n';
}

}  // namespace motus::tools
