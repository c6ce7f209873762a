#include "motus/messages.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/catalogue/catalogue.hpp"
#include "base/translate.hpp"

namespace motus {
namespace {

struct CountedText {
  std::string_view text;
  bool singular;
};

bool takes_singular(std::string_view number, Language language) {
  if (language == Language::english) return number == "1";
  const std::string_view whole_part = number.substr(0, number.find(','));
  return whole_part == "0" || whole_part == "1";
}

}  // namespace
}  // namespace motus

// `{0}` gives the text, and `{0:one|many}` the form that agrees with it.
template <>
struct fmt::formatter<motus::CountedText> {
  std::string_view forms;

  constexpr auto parse(format_parse_context& context) {
    const auto* end = std::find(context.begin(), context.end(), '}');
    forms = {context.begin(), end};
    return end;
  }

  auto format(const motus::CountedText& value, format_context& context) const {
    const std::size_t bar = forms.find('|');
    const std::string_view chosen = bar == std::string_view::npos ? value.text
                                    : value.singular              ? forms.substr(0, bar)
                                                                  : forms.substr(bar + 1);
    return std::copy(chosen.begin(), chosen.end(), context.out());
  }
};

namespace motus {

Language language_of_environment() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    const std::string_view code = locale.substr(0, locale.find_first_of("_-.@"));
    return code == "fr" || code == "french" ? Language::french : Language::english;
  }
  return Language::english;
}

const Message* find_message(std::string_view key) {
  for (const std::span<const Message> section : catalogue::sections()) {
    const auto found = std::ranges::find(section, key, &Message::key);
    if (found != section.end()) return &*found;
  }
  return nullptr;
}

const Message& message_of(std::string_view key) {
  if (const Message* message = find_message(key)) return *message;
  throw std::logic_error("no message " + std::string(key));
}

std::string format_message(const Message& message, Language language,
                           const std::vector<MessageValue>& values) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const MessageValue& value : values) {
    store.push_back(CountedText{value.text(), takes_singular(value.text(), language)});
  }
  return fmt::vformat(language == Language::french ? message.french : message.english, store);
}

std::string describe(const Error& error, Language language) {
  const std::vector<std::string>& values = error.values();
  if (error.code() == "solve.no_strategy" && values.size() >= 2) {
    // With no letter given, the class's mask is only dots, which name nothing.
    const std::string game = values[0].find_first_not_of('.') == std::string::npos
                                 ? translate(language, "solve.game_of_length", values[0].size())
                                 : values[0];
    // The code is the same with imposed openings, which follow its two values.
    if (values.size() == 2) return translate(language, "solve.no_strategy", game, values[1]);
    return translate(language, "solve.no_strategy_opening", game, values[1],
                     one_of({values.begin() + 2, values.end()}, language));
  }
  const Message* message = find_message(error.code());
  if (message == nullptr) return printable(error.what());
  return format_message(*message, language, {values.begin(), values.end()});
}

std::string one_of(std::vector<std::string> choices, Language language) {
  constexpr std::size_t kMostNamed = 10;
  if (choices.size() < 2) return join(choices, "");
  const std::size_t named = std::min(choices.size() - 1, kMostNamed);
  const std::size_t others = choices.size() - named;
  const std::string last =
      others == 1 ? choices.back() : translate(language, "text.others", others);
  choices.resize(named);
  return translate(language, "text.or", join(choices, ", "), last);
}

std::string decimal(double number, int digits, Language language) {
  std::string text = fmt::format("{:.{}f}", number, digits);
  if (text.find_first_not_of("-0.") == std::string::npos && text.front() == '-') text.erase(0, 1);
  if (language == Language::french) std::ranges::replace(text, '.', ',');
  return text;
}

}  // namespace motus
