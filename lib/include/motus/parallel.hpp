#pragma once

#include <cstddef>
#include <functional>

#include "motus/controls.hpp"

namespace motus {

/// Calls `work(index)` for each index below `count`, on the threads that `controls` allows, and
/// tells it of each that is done. An exception stops the rest and is thrown again here.
void run_in_parallel(std::size_t count, const Controls& controls,
                     const std::function<void(std::size_t)>& work);

}  // namespace motus
