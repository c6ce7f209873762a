#pragma once

#include <cstddef>
#include <optional>

#include "motus/teach/assignment/mistakes.hpp"
#include "motus/teach/grader/protocol.hpp"

/// Whether a function of the key gives verdicts. If so its pupils' mistakes can be named; their
/// marks do not depend on it.
namespace motus::teach {

struct VerdictRole {
  std::size_t guess_at = 0;  ///< In each case's `pair`.
  Mistake rule;              ///< The key's own, among `verdict_rules`.
  Notation notation;

  /// What a program that follows a rule returns in this recorded case.
  Value answer(const Json& item, const Mistake& followed) const;
};

/// Nothing unless it explains every case of the recorded task.
std::optional<VerdictRole> verdict_role(const Json& task);

/// Adds to each case what each other rule would answer.
void name_mistakes(Json& task);

}  // namespace motus::teach
