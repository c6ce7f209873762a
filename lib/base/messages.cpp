// The one formatter. docs/translating.md lists the fields that a sentence may hold.

#include "motus/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "base/catalogue.hpp"

namespace motus {
namespace {

std::atomic<OptionWording> option_wording = nullptr;

// The length of the field that opens `text`, with its braces, or 0 if the brace is only text.
std::size_t field_length(std::string_view text) {
  if (text.find_first_of("0123456789@+?") != 1) return 0;
  for (std::size_t i = 0, depth = 0; i < text.size(); ++i) {
    if (text[i] == '{') ++depth;
    if (text[i] == '}' && --depth == 0) return i + 1;
  }
  return 0;
}

class Formatter {
 public:
  Formatter(Language language, const std::vector<MessageValue>& values)
      : language_(language), values_(values) {}

  std::string message(std::string_view key) { return fill(form_of(catalogue::at(language_, key))); }

  std::string remedy(std::string_view key) {
    const auto found = catalogue::find(language_, std::string(key) + ".remedy");
    return found ? advice(form_of(*found)) : "";
  }

 private:
  std::string_view form_of(const catalogue::Message& found) const {
    if (found.text.counted < 0) return found.text.forms;
    return catalogue::form_for(found, values_.at(found.text.counted).text());
  }

  std::string fill(std::string_view text) {
    std::string filled;
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
      const std::size_t length = field_length(text.substr(open));
      filled += text.substr(0, open);
      filled += length == 0 ? "{" : field(text[open + 1], text.substr(open + 2, length - 3));
      text.remove_prefix(open + std::max<std::size_t>(length, 1));
    }
    return filled += text;
  }

  std::string field(char kind, std::string_view rest) {
    if (kind == '@') return option(rest);
    if (kind == '+') return message(rest);
    if (kind == '?') return advice(rest);
    const auto index = static_cast<std::size_t>(kind - '0');
    if (rest != "...") return values_.at(index).text();
    std::vector<std::string> items;
    for (std::size_t i = index; i < values_.size(); ++i) items.push_back(values_[i].text());
    return join(items, ", ");
  }

  std::string option(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string name = fill(text.substr(0, equals));
    const std::string value = equals == std::string_view::npos ? "" : fill(text.substr(equals + 1));
    if (const OptionWording wording = option_wording) {
      if (std::optional<std::string> worded = wording(language_, name, value)) return *worded;
      lacks_option_ = true;
    }
    return value.empty() ? name : name + "=" + value;
  }

  // Nothing, if it names an option that the front end lacks.
  std::string advice(std::string_view text) const {
    Formatter apart(language_, values_);
    const std::string filled = apart.fill(text);
    return apart.lacks_option_ ? "" : filled;
  }

  Language language_;
  const std::vector<MessageValue>& values_;
  bool lacks_option_ = false;
};

struct Unworded {
  std::string_view key;
  std::vector<MessageValue> values;
};

Unworded message_of(const Error& error, Language language) {
  const std::vector<std::string>& values = error.values();
  if (!has_message(error.code())) return {"error.unknown", {error.what()}};
  if (error.code() != "solve.no_strategy" || values.size() < 4) {
    return {error.code(), {values.begin(), values.end()}};
  }
  // With no letter given, the class's mask is only dots, which name nothing.
  const std::string game = values[0].find_first_not_of('.') == std::string::npos
                               ? translate(language, "solve.game_of_length", values[0].size())
                               : values[0];
  // The code is the same with imposed openings, which follow its four values.
  return {values.size() == 4 ? "solve.no_strategy" : "solve.no_strategy_opening",
          {game, values[1], one_of({values.begin() + 4, values.end()}, language), values[2],
           values[3]}};
}

}  // namespace

void set_option_wording(OptionWording wording) { option_wording = wording; }

std::string translate(Language language, std::string_view key,
                      const std::vector<MessageValue>& values) {
  Formatter formatter(language, values);
  std::string text = formatter.message(key);
  const std::string remedy = formatter.remedy(key);
  if (remedy.empty()) return text;
  return translate(language, "error.with_remedy", Verbatim{text}, Verbatim{remedy});
}

std::string describe(const Error& error, Language language) {
  const auto [key, values] = message_of(error, language);
  return translate(language, key, values);
}

std::string cause_of(const Error& error, Language language) {
  const auto [key, values] = message_of(error, language);
  return Formatter(language, values).message(key);
}

std::string remedy_of(const Error& error, Language language) {
  const auto [key, values] = message_of(error, language);
  return Formatter(language, values).remedy(key);
}

std::vector<NamedValue> named_values(const Error& error) {
  const auto found = catalogue::find(Language::english, error.code());
  std::string_view names = found && found->value_names != nullptr ? found->value_names : "";
  std::vector<NamedValue> named;
  for (auto value = error.values().begin(); !names.empty(); ++value) {
    const std::string_view name = names.substr(0, names.find(','));
    if (name.ends_with("...")) {
      named.push_back({std::string(name, 0, name.find('.')), {value, error.values().end()}, true});
    } else if (value != error.values().end()) {
      named.push_back({std::string(name), {*value}});
    }
    if (value == error.values().end()) break;
    names = trim(names.substr(std::min(name.size() + 1, names.size())));
  }
  return named;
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
  const std::size_t point = text.find('.');
  if (point == std::string::npos || language == Language::english) return text;
  return text.replace(point, 1, catalogue::at(language, "language.decimal_mark").text.forms);
}

}  // namespace motus
