#include "play/screen/thinking.hpp"

#include <atomic>
#include <chrono>
#include <future>

#include "cli/messages.hpp"
#include "motus/error.hpp"

namespace motus::tools {

bool think(Window& window, const std::function<void(const Controls&)>& work,
           const std::function<void(const std::string&)>& show) {
  using namespace std::chrono_literals;
  std::atomic<bool> stop = false;
  std::atomic<std::int64_t> percent = -1;
  const Controls controls{.stop = &stop, .on_progress = [&](std::int64_t done, std::int64_t total) {
                            percent = 100 * done / total;
                          }};
  const auto start = std::chrono::steady_clock::now();
  std::future<void> result = std::async(std::launch::async, work, controls);
  try {
    while (!stop && result.wait_for(100ms) != std::future_status::ready) {
      const auto seconds = (std::chrono::steady_clock::now() - start) / 1s;
      show(tr(percent < 0 ? "screen.thinking" : "screen.thinking_share", seconds, percent.load()));
      stop = window.take_cancel();
    }
  } catch (...) {
    stop = true;  // The future waits for the work as it is destroyed.
    throw;
  }
  try {
    result.get();
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::interrupted) throw;
    return false;
  }
  return true;
}

}  // namespace motus::tools
