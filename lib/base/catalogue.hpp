#pragma once

#include <optional>
#include <string_view>

#include "motus/catalogue.hpp"

namespace motus::catalogue {

struct Message {
  Language language;  ///< English, where the language that was asked for lacks the message.
  Text text;
  const char* value_names;
};

std::optional<Message> find(Language language, std::string_view key);

/// Throws `std::logic_error` for a key that the program does not carry.
Message at(Language language, std::string_view key);

/// The form that agrees with a number, written as `decimal` does.
std::string_view form_for(const Message& message, std::string_view number);

}  // namespace motus::catalogue
