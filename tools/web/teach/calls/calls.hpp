#pragma once

#include <string>
#include <vector>

#include "motus/teach/grader/protocol.hpp"
#include "web/bridge/bridge.hpp"

/// The calls of motus-teach.html. library.ts has the shapes of their requests and results.
namespace motus::web {

std::vector<Call> class_calls();
std::vector<Call> key_calls();
std::vector<Call> reference_calls();

/// The reply of the open assignment's key, which the request carries. Throws `Error`.
teach::Json key_reply(const Json& request);

/// The language of what goes to pupils, which need not be the page's.
inline Language pupils_language(const Json& request) {
  return language_named(request.at("pupilsLanguage").get<std::string>()).value_or(Language::french);
}

/// The time of one call. It is twice the command's, since Python is slower in a browser.
inline constexpr double kCallSeconds = 2;

/// What a runner needs, and what a judge does: `Job` and `Judging` in python/lane.ts.
Json job_json(const std::string& file, teach::Json start);
Json judging_json(const teach::Json& suite);

/// `findings` is the judge's text, or null if it failed.
teach::Report report_of(const teach::Assignment& assignment, const teach::Submission& submission,
                        const Json& findings);

}  // namespace motus::web
