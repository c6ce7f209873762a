// Finds languages, messages and plural forms in the compiled catalogue.

#include "base/catalogue.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <stdexcept>

namespace motus {
namespace catalogue {
namespace {

const Link* first_link = nullptr;

const LanguageRow& language_row(Language language) {
  const auto index = static_cast<std::size_t>(language);
  return kLanguages[index < kLanguages.size() ? index : 0];
}

std::optional<Message> find_in(const Part& part, Language language, std::string_view key) {
  const auto key_of = [](const Entry& entry) { return std::string_view(entry.key); };
  const auto found = std::ranges::lower_bound(part.entries, key, {}, key_of);
  if (found == part.entries.end() || found->key != key) return std::nullopt;
  const auto english = static_cast<std::size_t>(found - part.entries.begin());
  const std::size_t own = english + static_cast<std::size_t>(language) * part.entries.size();
  if (own >= part.texts.size() || part.texts[own].forms == nullptr) {
    return Message{Language::english, part.texts[english], found->value_names};
  }
  return Message{language, part.texts[own], found->value_names};
}

std::vector<std::string_view> forms_of(const Text& text) {
  std::vector<std::string_view> forms{text.forms};
  for (std::size_t end = 0; (end = forms.back().find('\f')) != std::string_view::npos;) {
    forms.push_back(forms.back().substr(end + 1));
    forms[forms.size() - 2].remove_suffix(forms.back().size() + 1);
  }
  return forms;
}

}  // namespace

Link::Link(const Part& linked) noexcept : part(&linked), next(first_link) { first_link = this; }

std::vector<const Part*> parts() {
  std::vector<const Part*> all;
  for (const Link* link = first_link; link != nullptr; link = link->next) all.push_back(link->part);
  all.push_back(&kLibrary);
  return all;
}

std::optional<Message> find(Language language, std::string_view key) {
  for (const bool overrides : {true, false}) {
    for (const Link* link = first_link; link != nullptr; link = link->next) {
      if (link->part->overrides != overrides) continue;
      if (auto message = find_in(*link->part, language, key)) return message;
    }
  }
  return find_in(kLibrary, language, key);
}

Message at(Language language, std::string_view key) {
  if (const std::optional<Message> message = find(language, key)) return *message;
  throw std::logic_error("no message " + std::string(key));
}

std::string_view form_for(const Message& message, std::string_view number) {
  unsigned long count = 2;  // What is no number is a plural.
  const char* const first = number.data();
  const char* const end = first + number.size();
  const bool is_whole = std::from_chars(first, end, count).ptr == end;
  // gettext's rules are for whole numbers. 1.5 goes with 0: plural in English, singular in French.
  if (!is_whole && count == 1) count = 0;
  const std::vector<std::string_view> forms = forms_of(message.text);
  const std::size_t form = language_row(message.language).plural_form(count);
  return forms[std::min(form, forms.size() - 1)];
}

Template template_of(Language language, std::string_view key) {
  constexpr unsigned long kCounts = 200;
  const Message message = at(language, key);
  const std::vector<std::string_view> forms = forms_of(message.text);
  std::string digits;
  for (unsigned long count = 0; count < kCounts; ++count) {
    const std::size_t form = language_row(message.language).plural_form(count);
    digits += std::to_string(std::min(form, forms.size() - 1));
  }
  digits.resize(digits.find_last_not_of(digits.back()) + 2);  // One digit, if all are the same.
  return {{forms.begin(), forms.end()}, message.text.counted, digits};
}

}  // namespace catalogue

bool has_message(std::string_view key) {
  return catalogue::find(Language::english, key).has_value();
}

std::vector<Language> languages() {
  std::vector<Language> all(catalogue::kLanguages.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Language>(i);
  return all;
}

std::string_view name_of(Language language) { return catalogue::language_row(language).name; }

std::optional<Language> language_named(std::string_view name) {
  // With its country, as in pt_BR, and then without.
  for (const char* ends : {".@", "_-.@"}) {
    const std::string_view start = name.substr(0, name.find_first_of(ends));
    if (start == "french") return Language::french;  // An alias that glibc still has.
    for (const Language language : languages()) {
      if (name_of(language) == start) return language;
    }
  }
  return std::nullopt;
}

Language language_of_environment() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0')
      return language_named(value).value_or(Language::english);
  }
  return Language::english;
}

}  // namespace motus
