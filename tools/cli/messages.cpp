#include "cli/messages.hpp"

#include <algorithm>

#include "cli/catalogue/catalogue.hpp"

namespace motus::tools {
namespace {

Language current_language = Language::english;

const Message* find_own_message(std::string_view key) {
  for (const catalogue::Section section : catalogue::sections()) {
    const auto found = std::ranges::find(section, key, &Message::key);
    if (found != section.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

Language language() { return current_language; }

void set_language(Language chosen) { current_language = chosen; }

const Message& message_named(std::string_view key) {
  if (const Message* own = find_own_message(key)) return *own;
  if (const Message* shared = find_message(key)) return *shared;
  throw std::logic_error("no message " + std::string(key));
}

std::string describe(const Error& error) {
  const Message* own = find_own_message(error.code());
  if (own == nullptr) return motus::describe(error, language());
  return format_message(*own, language(), {error.values().begin(), error.values().end()});
}

std::string decimal(double number, int digits) {
  return motus::decimal(number, digits, language());
}

std::string plain_decimal(double number, int digits) {
  return motus::decimal(number, digits, Language::english);
}

}  // namespace motus::tools
