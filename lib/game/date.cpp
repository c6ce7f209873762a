#include "motus/date.hpp"

#include <array>
#include <chrono>
#include <cstdio>

namespace motus {
namespace {

Date date_of(int year, int month, int day) {
  const std::chrono::sys_days midnight = std::chrono::year(year) / month / day;
  return {static_cast<int>(midnight.time_since_epoch().count())};
}

}  // namespace

std::optional<Date> Date::parse(std::string_view text) {
  constexpr std::string_view kShape = "0000-00-00";
  if (text.size() != kShape.size()) return std::nullopt;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (kShape[i] != (text[i] >= '0' && text[i] <= '9' ? '0' : text[i])) return std::nullopt;
  }
  const auto number = [&](std::size_t at) { return std::stoi(std::string(text.substr(at))); };
  const int year = number(0);
  const int month = number(5);
  const int day = number(8);
  if (!(std::chrono::year(year) / month / day).ok()) return std::nullopt;
  return date_of(year, month, day);
}

Date Date::local(std::time_t moment) {
  ::tzset();
  std::tm calendar{};
  ::localtime_r(&moment, &calendar);
  return date_of(calendar.tm_year + 1900, calendar.tm_mon + 1, calendar.tm_mday);
}

std::string Date::str() const {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return text.data();
}

}  // namespace motus
