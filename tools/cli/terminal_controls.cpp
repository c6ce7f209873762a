#include "cli/terminal_controls.hpp"

#include <utility>

namespace motus::tools {

TerminalControls::TerminalControls(Controls limits) : controls_(std::move(limits)) {
  controls_.stop = &InterruptGuard::flag();
  controls_.on_progress = [this](std::int64_t done, std::int64_t total) {
    status_.show(done, total);
  };
  controls_.on_bounds = [this](const Bounds& bounds) { status_.show(bounds); };
}

}  // namespace motus::tools
