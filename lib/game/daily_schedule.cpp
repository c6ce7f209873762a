#include "game/daily_schedule.hpp"

#include <stdexcept>

#include "base/text.hpp"

namespace motus {
namespace {

constexpr Date kFirstDailyDate{20454};  // 2026-01-01

constexpr const char* kBuiltInSchedule =
#include "daily_schedule.inc"
    ;

template <class Value>
Value schedule_field(const std::vector<std::string_view>& fields, std::size_t index) {
  const std::optional<Value> value = Value::parse(index < fields.size() ? fields[index] : "");
  if (!value) throw std::invalid_argument("daily schedule, at " + std::string(fields.front()));
  return *value;
}

}  // namespace

DailySchedule::DailySchedule() : DailySchedule(kBuiltInSchedule) {}

DailySchedule::DailySchedule(std::string_view text) {
  bool among_spares = false;
  for (const std::string_view line : split_lines(text)) {
    const std::vector<std::string_view> fields = split_on_spaces(line.substr(0, line.find('#')));
    if (fields.empty()) continue;
    if (fields.front() == "[spares]") {
      among_spares = true;
    } else if (among_spares) {
      spares_.push_back(schedule_field<Word>(fields, 0));
    } else {
      Day& day = days_.emplace_back(Day{schedule_field<Word>(fields, 0), {}});
      for (std::size_t i = 1; i < fields.size(); i += 2) {
        day.replacements.push_back(
            {schedule_field<Word>(fields, i), schedule_field<Date>(fields, i + 1)});
      }
    }
  }
  if (days_.empty()) throw std::invalid_argument("empty daily schedule");
}

std::size_t DailySchedule::place_of(Date date) const noexcept {
  const auto count = std::ssize(days_);
  return ((date.days - kFirstDailyDate.days) % count + count) % count;
}

Word DailySchedule::scheduled_on(Date date) const {
  const Day& day = days_[place_of(date)];
  Word word = day.word;
  for (const Replacement& replacement : day.replacements) {
    if (date >= replacement.from) word = replacement.word;
  }
  return word;
}

Word DailySchedule::word_on(Date date, const Lexicon& lexicon) const {
  const Word word = scheduled_on(date);
  // A line that names a replacement has settled its dates, the past ones included.
  if (lexicon.is_target(word) || !days_[place_of(date)].replacements.empty()) return word;
  // The spare depends on the date alone, so that one withdrawal never moves another.
  for (std::size_t step = 0; step < spares_.size(); ++step) {
    const Word& spare = spares_[(place_of(date) + step) % spares_.size()];
    if (lexicon.is_target(spare)) return spare;
  }
  return word;
}

}  // namespace motus
