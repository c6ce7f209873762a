#pragma once

#include "common/command.hpp"

namespace motus::tools {

Command verdict_command();

}  // namespace motus::tools
