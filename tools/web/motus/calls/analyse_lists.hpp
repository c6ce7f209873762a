#pragma once

#include "motus/request.hpp"
#include "web/bridge/bridge.hpp"

/// The words that the Analyse view works on. analyse/types.ts has the forms.
namespace motus::web {

/// What the reader made of one file, or why it could not read it.
Json read_list_call(const Json& request);

/// With the lists that the call names.
Request analysis_request(const Json& call);

}  // namespace motus::web
