#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"

namespace motus::tools {

Language language();
void set_language(Language chosen);

/// A message in the user's language. Write each key as one literal: a test finds them.
template <class... Values>
std::string tr(std::string_view key, const Values&... values) {
  return translate(language(), key, values...);
}

/// An error of the library or of a program, in the user's language.
std::string describe(const Error& error);

/// A number in the user's language.
std::string decimal(double number, int digits);

/// A number for programs: always with a point. Empty for none.
std::string plain_decimal(std::optional<double> number, int digits = 6);

}  // namespace motus::tools
