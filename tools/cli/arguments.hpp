#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace motus::tools {

/// A parsed command line. Each accessor gives nothing for an option that is absent, and throws
/// `Error` for a value that is wrong. Choices are checked when parsing.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  bool has(std::string_view name) const { return values_.contains(name); }
  std::optional<std::string> text(std::string_view name) const;
  std::optional<int> integer(std::string_view name, int least, int most) const;
  std::optional<std::uint64_t> seed(std::string_view name) const;
  std::optional<double> seconds(std::string_view name) const;
  const std::vector<std::string>& operands() const { return operands_; }

  /// The values of the options that name a FILE, but for the options of `except`.
  std::vector<std::string> files(std::initializer_list<std::string_view> except) const;

  /// Throws if `name` is given with any of `others`.
  void refuse_with(std::string_view name, std::initializer_list<std::string_view> others) const;

  /// Throws if any of `names` is given and `met` is false. `need` is what the user must add.
  void require(bool met, std::string_view need,
               std::initializer_list<std::string_view> names) const;

 private:
  std::map<std::string, std::string, std::less<>> values_;
  std::vector<std::string> operands_;
  std::vector<std::string> file_options_;
};

}  // namespace motus::tools
