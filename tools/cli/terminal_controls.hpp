#pragma once

#include "cli/interrupt.hpp"
#include "cli/status_line.hpp"
#include "motus/controls.hpp"

namespace motus::tools {

/// While one lives, Ctrl-C stops the work of its controls, and a status line follows that work.
class TerminalControls {
 public:
  explicit TerminalControls(Controls limits);

  const Controls& get() const { return controls_; }

 private:
  InterruptGuard guard_;
  StatusLine status_;
  Controls controls_;
};

}  // namespace motus::tools
