#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace motus::tools {

/// A request, filled in from a command line. Its notes go to standard error.
class Arguments : public Request {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  /// These two are for what depends on more than one option's declaration can say.
  void refuse_with(std::string_view name, const std::vector<std::string_view>& others) const;
  void require(bool met, Option::Need need, std::initializer_list<std::string_view> names) const;
};

}  // namespace motus::tools
