#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/teach/grader/protocol.hpp"

/// What is asked of a teacher's key, and what is made of its replies. The caller runs
/// key_runner.py in between.
namespace motus::teach {

class AnswerKey {
 public:
  /// The program `code`, with the files that it names beside `path`. Throws `Error`.
  AnswerKey(const std::string& path, std::string code);

  /// The key that an assignment holds.
  explicit AnswerKey(const Assignment& assignment);

  const PupilFile& program() const { return key_.program; }

  /// What the runner starts from.
  Json start(double seconds) const;

  Json draft_request() const;

  /// With nothing, the cases of grading, which are not those of any handed-out tests.
  Json cases_request(std::optional<std::uint64_t> seed) const;
  Json skeleton_request() const;

  /// With an empty target, the key chooses.
  Json transcript_request(const std::string& target, const Strings& inputs) const;
  Json verdicts_request(const std::vector<std::array<std::string, 2>>& guesses_and_targets) const;

  /// The reply to any of those. Throws the `Error` that it reports.
  Json checked(Json reply) const;

 private:
  Json request(const char* kind, const Json& more) const;

  Submission key_;
  Json functions_;  // Null unless an assignment has settled them.
};

/// Gives an assignment the cases of a reply to `cases_request`. Unless `thorough`, a few that
/// people can read. Throws `Error`.
void add_key_cases(const Json& reply, bool thorough, Assignment& assignment);

/// What the key answered to each pair of `verdicts_request`. Throws `Error`.
Strings key_verdicts(const Json& reply, const std::string& key_name);

/// Where the key's verdicts follow a known mistake and not the usual rule: what to tell the
/// teacher.
std::vector<Remark> key_rule_notes(const Json& task, Language in);

}  // namespace motus::teach
