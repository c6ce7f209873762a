#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "motus/date.hpp"
#include "motus/lexicon.hpp"

namespace motus {

/// A word for every date. It is written out rather than drawn from the list of targets, where one
/// word more or less would move all the others.
class DailySchedule {
 public:
  /// The schedule of data/daily.txt.
  DailySchedule();

  /// From text in the form of that file. Throws `std::invalid_argument` for any other.
  explicit DailySchedule(std::string_view text);

  /// After how many days the words come again.
  std::size_t period() const noexcept { return days_.size(); }

  /// A spare stands in for a word that `lexicon` no longer has as a target.
  Word word_on(Date date, const Lexicon& lexicon) const;

  /// What the schedule itself says.
  Word scheduled_on(Date date) const;

 private:
  struct Replacement {
    Word word;
    Date from;
  };
  struct Day {
    Word word;
    std::vector<Replacement> replacements;
  };

  std::size_t place_of(Date date) const noexcept;

  std::vector<Day> days_;
  std::vector<Word> spares_;
};

}  // namespace motus
