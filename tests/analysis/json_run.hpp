#pragma once

#include <nlohmann/json.hpp>

#include "harness/process.hpp"
#include "harness/test.hpp"

namespace motus::test {

/// What a command that must succeed prints with --format json.
inline nlohmann::json json_from(const Workspace& workspace, const std::string& command,
                                std::string_view input = {}) {
  const Outcome outcome = run(workspace, command + " --format json", input);
  BOOST_REQUIRE_MESSAGE(outcome.code == 0, command << ": " << outcome.err);
  return nlohmann::json::parse(outcome.out);
}

inline nlohmann::json json_from(const std::string& command, std::string_view input = {}) {
  return json_from(Workspace(), command, input);
}

/// The command ends with exit code 2, no result, and one line that holds `reason`.
inline void check_refused(const std::string& command, std::string_view reason,
                          std::string_view input = {}) {
  const Outcome outcome = run(command, input);
  BOOST_CHECK_MESSAGE(outcome.code == 2 && outcome.out.empty(), command);
  BOOST_CHECK_EQUAL(std::ranges::count(outcome.err, '\n'), 1);
  CHECK_CONTAINS(outcome.err, reason);
}

inline void check_same_on_any_threads(const std::string& command) {
  const Outcome alone = run(command + " --threads 1");
  BOOST_CHECK_EQUAL(alone.code, 0);
  BOOST_CHECK_MESSAGE(alone.out == run(command + " --threads 3").out, command);
}

}  // namespace motus::test
