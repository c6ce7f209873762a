#pragma once

#include <string_view>
#include <vector>

#include "assignment/situation.hpp"

/// What a function of a handout may be for. A role is one row of the table in roles.cpp.
namespace motus::teach {

class CaseWords;

struct Role {
  std::string_view name;
  enum class Games { words, hangman, both } games;

  /// Lists of words. It takes one parameter at least of each `a|b` that it needs.
  std::string_view needs;
  std::string_view may_take;
  std::string_view keys;  ///< Those of its table in the file, beyond what every function has.

  std::vector<Case> (*cases)(const Writer&, CaseWords&);

  /// For a function whose answer follows from its arguments: the call, with that answer.
  Case (*answer)(const Writer&, const Situation&) = nullptr;
};

Strings role_names(bool hangman);
const Role& find_role(std::string_view name, bool hangman);

}  // namespace motus::teach
