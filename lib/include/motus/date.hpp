#pragma once

#include <compare>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>

namespace motus {

/// A day of the calendar. It has no hour and no zone, so a change of the clocks cannot shift it.
struct Date {
  int days = 0;  ///< Since 1970-01-01.

  /// Reads YYYY-MM-DD, if there is such a day.
  static std::optional<Date> parse(std::string_view text);

  /// The day that the local calendar shows at `moment`.
  static Date local(std::time_t moment);

  std::string str() const;
  Date previous() const noexcept { return {days - 1}; }

  friend auto operator<=>(const Date&, const Date&) = default;
};

}  // namespace motus
