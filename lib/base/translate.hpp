#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"

namespace motus {

/// Throws `std::logic_error` for a key that the catalogue lacks.
const Message& message_of(std::string_view key);

/// The catalogue's message. Write each key as one literal: a test finds them.
template <class... Values>
std::string translate(Language language, std::string_view key, const Values&... values) {
  return format_message(message_of(key), language, {MessageValue(values)...});
}

/// "A", "A or B", "A, B or C". A long list ends with how many more it has.
std::string one_of(std::vector<std::string> choices, Language language);

}  // namespace motus
