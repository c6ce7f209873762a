#include <atomic>
#include <future>
#include <optional>

#include "binding.hpp"

namespace motus::python {

// Python handles signals on its own thread only, so that one waits while another works.
void run_long(Controls controls, const std::function<void(const Controls&)>& work) {
  std::atomic<bool> stop = false;
  controls.stop = &stop;
  std::future<void> done = std::async(std::launch::async, [&] { work(controls); });
  const auto is_done = [&] {
    const py::gil_scoped_release released;
    return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  std::optional<py::error_already_set> interruption;
  while (!is_done()) {
    if (interruption || PyErr_CheckSignals() == 0) continue;
    interruption.emplace();
    stop = true;
  }
  if (interruption) throw py::error_already_set(*interruption);
  done.get();
}

void run_here(Controls controls, const std::function<void(const Controls&)>& work) {
  controls.threads = 1;
  // The strategy sees Ctrl-C itself, but a proof may be compared with it.
  controls.on_bounds = [](const Bounds&) {
    const py::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  };
  const py::gil_scoped_release released;
  work(controls);
}

}  // namespace motus::python
