#include "common/messages.hpp"

#include <fmt/args.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "common/catalogue/catalogue.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

Language current_language = Language::english;

struct CountedText {
  std::string_view text;
  bool singular;
};

bool takes_singular(std::string_view number, Language in) {
  if (in == Language::english) return number == "1";
  const std::string_view whole_part = number.substr(0, number.find(','));
  return whole_part == "0" || whole_part == "1";
}

const catalogue::Message& find_message(std::string_view key) {
  for (const catalogue::Section section : catalogue::sections()) {
    const auto found = std::ranges::find(section, key, &catalogue::Message::key);
    if (found != section.end()) return *found;
  }
  throw std::logic_error("no message " + std::string(key));
}

}  // namespace
}  // namespace motus::tools

// `{0}` gives the text, and `{0:one|many}` the form that agrees with it.
template <>
struct fmt::formatter<motus::tools::CountedText> {
  std::string_view forms;

  constexpr auto parse(format_parse_context& context) {
    const auto* end = std::find(context.begin(), context.end(), '}');
    forms = {context.begin(), end};
    return end;
  }

  auto format(const motus::tools::CountedText& value, format_context& context) const {
    const std::size_t bar = forms.find('|');
    const std::string_view chosen = bar == std::string_view::npos ? value.text
                                    : value.singular              ? forms.substr(0, bar)
                                                                  : forms.substr(bar + 1);
    return std::copy(chosen.begin(), chosen.end(), context.out());
  }
};

namespace motus::tools {

Language language() { return current_language; }

void set_language(Language chosen) { current_language = chosen; }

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

std::string MessageValue::made_printable(const std::string& text) { return printable(text); }

std::string format_message(Language in, std::string_view key,
                           const std::vector<MessageValue>& values) {
  const catalogue::Message& message = find_message(key);
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const MessageValue& value : values) {
    store.push_back(CountedText{value.text(), takes_singular(value.text(), in)});
  }
  return fmt::vformat(in == Language::french ? message.french : message.english, store);
}

std::string describe(const Error& error) {
  return format_message(language(), error.code(), {error.values().begin(), error.values().end()});
}

std::string plain_decimal(double number, int digits) {
  std::string text = fmt::format("{:.{}f}", number, digits);
  if (text.find_first_not_of("-0.") == std::string::npos && text.front() == '-') text.erase(0, 1);
  return text;
}

std::string decimal(double number, int digits, Language in) {
  std::string text = plain_decimal(number, digits);
  if (in == Language::french) std::ranges::replace(text, '.', ',');
  return text;
}

std::string chance_text(double chance) {
  const double percent = 100 * chance;
  if (percent < 0.1) return tr("solve.percent", "<" + decimal(0.1, 1));
  return tr("solve.percent", decimal(chance < 1 ? std::min(percent, 99.9) : 100, 1));
}

}  // namespace motus::tools
