#pragma once

#include <memory>
#include <optional>
#include <string>

namespace motus::tools {

/// The next line of standard input as UTF-8, without its ending or a BOM; nothing at the end of
/// input. Flushes the output before it waits. Throws `Error` for a line past the limit.
std::optional<std::string> read_line();

/// Asks for lines with editing and history on a terminal, and plainly elsewhere.
class LineEditor {
 public:
  LineEditor();
  ~LineEditor();

  std::optional<std::string> ask(const std::string& prompt);

 private:
  class Editing;
  std::unique_ptr<Editing> editing_;
};

}  // namespace motus::tools
