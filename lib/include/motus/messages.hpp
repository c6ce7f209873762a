#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/error.hpp"
#include "motus/text.hpp"

/// Sentences, from the gettext files of data/translations. See docs/translating.md.
namespace motus {

/// Each further file of data/translations is a further value, which `languages` gives.
enum class Language { english, french };

std::vector<Language> languages();

/// Such as "fr": the name of the language's file.
std::string_view name_of(Language language);

/// From such a name, or from a locale's, such as "fr_CA.UTF-8".
std::optional<Language> language_named(std::string_view name);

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
  MessageValue(const Text& text) : text_(printable(std::string(text))) {}

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

/// The message for a key, then its remedy if it has one. The codes of errors are stable keys;
/// others may go. Throws `std::logic_error` for a key that the program does not carry.
std::string translate(Language language, std::string_view key,
                      const std::vector<MessageValue>& values);

/// Write each key as one literal: a test finds them.
template <class... Values>
std::string translate(Language language, std::string_view key, const Values&... values) {
  return translate(language, key, std::vector<MessageValue>{MessageValue(values)...});
}

bool has_message(std::string_view key);

/// A number for people: with a decimal comma in French.
std::string decimal(double number, int digits, Language language);

/// "A", "A or B", "A, B or C". A long list ends with how many more it has.
std::string one_of(std::vector<std::string> choices, Language language);

/// One line that names the cause, then the remedy. A code that has no message gives `what()`.
std::string describe(const Error& error, Language language);

/// The two halves of that line. The remedy is empty if there is none that the front end offers.
std::string cause_of(const Error& error, Language language);
std::string remedy_of(const Error& error, Language language);

struct NamedValue {
  std::string name;
  std::vector<std::string> items;  ///< Exactly one, unless `is_list`.
  bool is_list = false;
};

std::vector<NamedValue> named_values(const Error& error);

/// How a front end writes an option, such as "for", with a value, such as "wordle", or with an
/// empty one. It gives nothing for an option that it lacks, and advice to use that is left out.
using OptionWording = std::optional<std::string> (*)(Language language, std::string_view option,
                                                     std::string_view value);

/// For the whole program. Without it, sentences say `for` and `for=wordle`.
void set_option_wording(OptionWording wording);

}  // namespace motus
