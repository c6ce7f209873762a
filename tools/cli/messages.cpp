#include "cli/messages.hpp"

namespace motus::tools {
namespace {

Language current_language = Language::english;

}  // namespace

Language language() { return current_language; }

void set_language(Language chosen) { current_language = chosen; }

std::string describe(const Error& error) { return motus::describe(error, language()); }

std::string decimal(double number, int digits) {
  return motus::decimal(number, digits, language());
}

std::string plain_decimal(std::optional<double> number, int digits) {
  return number ? motus::decimal(*number, digits, Language::english) : "";
}

}  // namespace motus::tools
