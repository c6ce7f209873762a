#pragma once

#include <functional>

#include "binding.hpp"

namespace motus::python {

/// Runs `work` without the GIL. Ctrl-C stops it, and is raised once it has ended.
void run_long(Controls controls, const std::function<void(const Controls&)>& work);

/// The same on this thread alone, for work that calls a strategy written in Python.
void run_here(Controls controls, const std::function<void(const Controls&)>& work);

}  // namespace motus::python
