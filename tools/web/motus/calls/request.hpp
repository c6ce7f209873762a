#pragma once

#include "motus/request.hpp"
#include "web/bridge/bridge.hpp"

namespace motus::web {

/// From the call's "options" and "operands", as request.ts has them.
Request request_of(Task task, const Json& call);

}  // namespace motus::web
