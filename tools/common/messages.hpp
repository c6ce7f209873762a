#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "motus/error.hpp"

namespace motus::tools {

enum class Language { english, french };

Language language();
void set_language(Language chosen);

/// From LC_ALL, LC_MESSAGES and LANG. It needs no installed locale.
Language language_of_environment();

/// Text that the program laid out or coloured itself.
struct Verbatim {
  std::string text;
};

/// A value in a message. Anything but `Verbatim` is made printable, since it may be a user's.
class MessageValue {
 public:
  MessageValue(Verbatim verbatim) : text_(std::move(verbatim.text)) {}
  MessageValue(char letter) : MessageValue(std::string(1, letter)) {}
  template <std::integral Number>
  MessageValue(Number number) : text_(std::to_string(number)) {}
  template <class Text>
    requires std::constructible_from<std::string, const Text&>
  MessageValue(const Text& text) : text_(made_printable(std::string(text))) {}

  const std::string& text() const { return text_; }

 private:
  static std::string made_printable(const std::string& text);

  std::string text_;
};

std::string format_message(Language in, std::string_view key,
                           const std::vector<MessageValue>& values);

/// The catalogue's message in a given language. Write each key as one literal: a test finds them.
template <class... Values>
std::string tr_in(Language in, std::string_view key, const Values&... values) {
  return format_message(in, key, {MessageValue(values)...});
}

/// The catalogue's message in the user's language.
template <class... Values>
std::string tr(std::string_view key, const Values&... values) {
  return tr_in(language(), key, values...);
}

std::string describe(const Error& error);

/// A number for people: with a decimal comma in French.
std::string decimal(double number, int digits, Language in = language());

/// A probability above zero as a percentage, which never rounds to 0 or up to 100.
std::string chance_text(double chance);

/// A number for programs: always with a point.
std::string plain_decimal(double number, int digits);

}  // namespace motus::tools
