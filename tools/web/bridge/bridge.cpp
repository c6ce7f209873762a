#include "web/bridge/bridge.hpp"

#include <exception>
#include <new>
#include <stdexcept>
#include <string>

#include "motus/error.hpp"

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
  return {{"error", {{"code", code}, {"message", message}}}};
}

Json reply_to(std::string_view name, const Json& request) {
  try {
    for (const Call& call : calls()) {
      if (call.name == name) return {{"result", call.run(request)}};
    }
    throw std::invalid_argument("no call is named " + std::string(name));
  } catch (const Error& error) {
    return failure(error.code(), describe(error, language_of(request)));
  } catch (const WordedError& error) {
    return failure(error.code, error.what());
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
