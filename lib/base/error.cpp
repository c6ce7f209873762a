#include "motus/error.hpp"

#include <utility>

namespace motus {
namespace {

std::string summarise(const std::string& code, const std::vector<std::string>& values) {
  std::string text = code;
  for (const std::string& value : values) text += " [" + value + "]";
  return text;
}

}  // namespace

Error::Error(Kind kind, std::string code, std::vector<std::string> values)
    : std::runtime_error(summarise(code, values)),
      kind_(kind),
      code_(std::move(code)),
      values_(std::move(values)) {}

}  // namespace motus
