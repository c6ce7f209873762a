#include "motus/request.hpp"

#include <algorithm>
#include <limits>

#include "motus/random_play.hpp"

namespace motus {
namespace {

template <class Number>
Number number_in_range(std::string_view name, const std::string& text, Number least, Number most) {
  const std::optional<Number> number = read_number<Number>(text);
  if (!number || *number < least || *number > most) {
    throw Error("option.bad_integer", name, shorten(text), least, most);
  }
  return *number;
}

}  // namespace

const OptionInfo* Request::info(std::string_view name) const {
  const auto found = std::ranges::find(options_, name, &OptionInfo::name);
  return found == options_.end() ? nullptr : &*found;
}

const OptionInfo& Request::declared(std::string_view name) const {
  if (const OptionInfo* option = info(name)) return *option;
  throw Error("option.not_taken", shorten(name));
}

Request& Request::set(std::string_view name, std::string text) {
  const OptionInfo& option = declared(name);
  if (option.takes_value() == text.empty()) {
    throw Error(text.empty() ? "option.no_value" : "option.takes_no_value", name);
  }
  const bool is_strategy = name == "strategy" && strategy(text);
  if (!is_strategy && !option.choices.empty() && std::ranges::count(option.choices, text) == 0) {
    throw Error("option.bad_choice", name, shorten(text), option.choices);
  }
  values_[std::string(name)] = {std::move(text)};
  return *this;
}

Request& Request::set_items(std::string_view name, std::vector<std::string> items) {
  values_[std::string(declared(name).name)] = {join(items, ","), std::move(items)};
  return *this;
}

Request& Request::set_list(std::string_view name, std::string source, ListReading list) {
  values_[std::string(declared(name).name)] = {std::move(source), std::nullopt, std::move(list)};
  return *this;
}

Request& Request::set_lexicon(Lexicon lexicon, const std::map<std::string, std::string>& sources) {
  lexicon_ = std::move(lexicon);
  for (const auto& [name, source] : sources) set(name, source);
  return *this;
}

std::string Request::add_strategy(const std::string& name, CustomStrategy choose) {
  std::string free = name;
  for (int number = 2; strategy(free) || free == kRandomStrategy; ++number)
    free = name + " " + std::to_string(number);
  own_.push_back(std::make_shared<OwnStrategy>(OwnStrategy{free, std::move(choose)}));
  return free;
}

std::optional<Variant> Request::strategy(std::string_view name) const {
  for (const auto& own : own_) {
    if (own->name == name) return Variant{.own = own};
  }
  const std::optional<Strategy> named = strategy_named(name);
  return named ? std::optional(Variant{*named}) : std::nullopt;
}

bool Request::meets(const OptionInfo::Need& need) const {
  // One file serves as both lists, and either list can be read as it would be.
  if (need.option == "dict") return has("dict") || has("targets") || has("guesses");
  if (need.option == "targets" || need.option == "guesses") return has(need.option) || has("dict");
  if (need.value.empty()) return has(need.option);
  if (need.option == "rules")
    return name_of(given_rules_of(*this).rules.value_or(Rules::motus)) == need.value;
  if (need.option == "strategy" &&
      std::ranges::count(compared_strategies(*this), strategy(need.value)) > 0)
    return true;
  return info(need.option) == nullptr || choice(need.option) == need.value;
}

void Request::check() const {
  for (const auto& [name, value] : values_) {
    const OptionInfo& option = declared(name);
    switch (option.type) {
      case OptionInfo::Type::integer: integer(name); break;
      case OptionInfo::Type::seed: seed(name); break;
      case OptionInfo::Type::seconds: seconds(name); break;
      case OptionInfo::Type::lengths: lengths(name); break;
      case OptionInfo::Type::text: break;
    }
    for (const std::string_view other : option.excludes) {
      if (has(other)) throw Error("option.conflict", name, other);
    }
  }
  const bool has_side_list = has("past") || has("secrets") || has("refused") || has("vocabulary");
  for (const auto& [name, value] : values_) {
    for (const OptionInfo::Need& need : declared(name).needs) {
      if (meets(need)) continue;
      if (name == "first-line" && has_side_list) continue;
      if (!has(need.option)) throw need.unmet_by(name);
      throw Error("option.other_value", name, need.option, *text(need.option), need.value);
    }
  }
}

std::optional<std::string> Request::text(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::nullopt : std::optional(found->second.text);
}

std::string Request::choice(std::string_view name) const {
  const OptionInfo* option = info(name);
  return text(name).value_or(option != nullptr ? option->preset : "");
}

std::optional<int> Request::integer(std::string_view name) const {
  const std::string typed = choice(name);
  if (typed.empty()) return std::nullopt;
  return static_cast<int>(number_in_range(name, typed, declared(name).least, declared(name).most));
}

std::optional<std::uint64_t> Request::seed(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return number_in_range<std::uint64_t>(name, *text(name), 0,
                                        std::numeric_limits<std::uint64_t>::max());
}

std::optional<double> Request::seconds(std::string_view name) const {
  constexpr int kMostSeconds = 100'000'000;
  if (!has(name)) return std::nullopt;
  std::string with_point = *text(name);
  std::ranges::replace(with_point, ',', '.');
  const std::optional<double> number = read_number<double>(with_point);
  if (number && *number > 0 && *number <= kMostSeconds) return number;
  throw Error("option.bad_seconds", name, shorten(*text(name)), kMostSeconds);
}

std::optional<std::pair<int, int>> Request::lengths(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  const std::string typed = *text(name);
  if (typed == "all") return std::pair(kMinLength, kMaxLength);
  const std::size_t dash = typed.find('-');
  const int shortest = read_number<int>(typed.substr(0, dash)).value_or(0);
  const int longest =
      dash == typed.npos ? shortest : read_number<int>(typed.substr(dash + 1)).value_or(0);
  if (shortest < kMinLength || longest < shortest || longest > kMaxLength) {
    throw Error("eval.bad_length", shorten(typed));
  }
  return std::pair(shortest, longest);
}

bool Request::has_items(std::string_view name) const {
  return has(name) && values_.find(name)->second.items;
}

std::vector<std::string> Request::items(std::string_view name) const {
  if (has_items(name)) return *values_.find(name)->second.items;
  std::string typed = text(name).value_or("");
  if (has(name) && declared(name).names_file()) return {typed};
  std::ranges::replace(typed, ',', ' ');
  const std::vector<std::string_view> words = split_on_spaces(typed);
  return {words.begin(), words.end()};
}

std::vector<std::string> Request::files(const std::vector<std::string_view>& except) const {
  std::vector<std::string> paths;
  for (const auto& [name, value] : values_) {
    if (!declared(name).names_file() || value.list || std::ranges::count(except, name) > 0)
      continue;
    if (name == "vocabulary" && vocabulary_named(value.text)) continue;
    if (!value.items) paths.push_back(value.text);
    if (value.items && name == "merge")
      paths.insert(paths.end(), value.items->begin(), value.items->end());
  }
  return paths;
}

const ListReading* Request::list(std::string_view name) const {
  const auto found = values_.find(name);
  return found != values_.end() && found->second.list ? &*found->second.list : nullptr;
}

}  // namespace motus
