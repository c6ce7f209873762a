#pragma once

#include "motus/engine.hpp"
#include "motus/report.hpp"
#include "web/bridge/bridge.hpp"

/// The words that the Analyse view works on. analyse/types.ts has the forms.
namespace motus::web {

/// What the reader made of one file, or why it could not read it.
Json read_list_call(const Json& request);

/// The lists of a request, or the built-in ones.
Lexicon analysed_lexicon(const Json& request);
ReportSources analysed_sources(const Json& request);

}  // namespace motus::web
