#pragma once

#include "cli/status_line.hpp"

namespace motus::tools {

/// Lives while the program waits for what the user types.
class AwaitingInput {
 public:
  AwaitingInput();

 private:
  StatusPause pause_{StatusPause::Reason::user};
};

/// Drops the rest of a paste, which the shell would run as commands. A program that never awaited
/// input leaves it: that was typed for the shell.
void discard_unread_input();

}  // namespace motus::tools
