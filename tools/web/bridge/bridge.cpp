#include "web/bridge/bridge.hpp"

#include <exception>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>

#include "motus/error.hpp"
#include "motus/report.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
EM_JS(void, motus_progress, (const char* json), { Module["onProgress"](UTF8ToString(json)); })
#else
extern "C" void motus_progress(const char* json);
#endif

namespace motus::web {
namespace {

// A file may hold bytes that are not UTF-8, and a message may quote them.
std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json failure(const std::string& code, const std::string& message) {
  return {{"error", {{"code", code}, {"cause", message}}}};
}

// The label of the option's control, then that of its choice, if the page has them.
std::optional<std::string> as_control(Language in, std::string_view name, std::string_view value) {
  const std::string key = "ui.option." + std::string(name);
  const std::string choice = key + "=" + std::string(value);
  if (!has_message(value.empty() ? key : choice)) return std::nullopt;
  const std::string label =
      translate(in, key) + (value.empty() ? "" : " › " + translate(in, choice));
  return translate(in, "page.control", label);
}

Json reply_to(std::string_view name, const Json& request) {
  try {
    for (const Call& call : calls()) {
      if (call.name == name) return {{"result", call.run(request)}};
    }
    throw std::invalid_argument("no call is named " + std::string(name));
  } catch (const Error& error) {
    return {{"error", Json::parse(to_json(error, language_of(request)))}};
  }
}

}  // namespace

Language language_of(const Json& request) {
  return language_named(request.value("language", "")).value_or(Language::english);
}

void report_progress(const Json& progress) { motus_progress(text_of(progress).c_str()); }

/// The reply is valid until the next call.
extern "C" const char* motus_call(const char* name, const char* request) {
  static std::string reply;
  set_option_wording(as_control);
  try {
    reply = text_of(reply_to(name, Json::parse(request)));
  } catch (const std::bad_alloc&) {
    reply = text_of(failure("web-memory", ""));
  } catch (const std::exception& error) {
    reply = text_of(failure("web-failed", error.what()));
  }
  return reply.c_str();
}

}  // namespace motus::web
