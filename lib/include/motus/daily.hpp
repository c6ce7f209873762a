#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "motus/date.hpp"
#include "motus/rounds.hpp"

namespace motus {

inline constexpr int kDailyTries = 6;

/// Counts finished games only.
struct DailyStatistics {
  int played = 0;
  int won = 0;
  int won_with_hint = 0;
  int streak = 0;  ///< Days won in a row, each begun on its date. Today need not be over.
  int best_streak = 0;
  std::array<int, kDailyTries> wins_by_tries{};

  int percent_won() const { return played == 0 ? 0 : (200 * won / played + 1) / 2; }
};

/// One player's daily games, finished or not. docs/playing.md gives the stored form.
class DailyLog {
 public:
  DailyLog() = default;

  /// Reads a file's bytes. Throws `Error`, which names it as `name`, for a later version.
  DailyLog(std::string bytes, const std::string& name);

  /// The file's text, damaged lines included.
  std::string str() const;

  std::optional<MotusRound> game_of(Date date) const;

  /// That day's game, or else a new round in `hard_mode` on that day's word.
  MotusRound round_of(Date date, HardMode hard_mode) const;

  /// Replaces that day's game, unless it is finished: a day is played once. `shown_on` is the day
  /// on which the player first saw the word, which midnight may separate from the first guess.
  void record(Date date, const MotusRound& round, Date shown_on);

  /// Adds another log's games and damaged lines, with the same result in either direction. Of two
  /// games of a day the better stays: finished, then won, then counted for the streak, then won
  /// sooner or taken further. Gives the number of days that had two different games.
  int merge(const DailyLog& other);

  /// False for a game that was begun on another day than its own.
  bool counts_for_streak(Date date) const { return !other_days_.contains(date); }

  DailyStatistics statistics(Date today) const;
  const std::vector<std::string>& damaged_lines() const noexcept { return damaged_; }

 private:
  std::map<Date, MotusRound> games_;
  std::set<Date> other_days_;
  std::vector<std::string> damaged_;
};

/// An empty log where there is no file.
DailyLog read_daily_log(const std::string& path);

/// Records the game in the file, under its lock.
void save_daily_game(const std::string& path, Date date, const MotusRound& round, Date today);

}  // namespace motus
