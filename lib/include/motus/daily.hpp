#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/date.hpp"
#include "motus/levels.hpp"
#include "motus/rounds.hpp"

namespace motus {

inline constexpr int kDailyTries = 6;

/// One of the daily games. Each has its own words, the same on every machine, and its own
/// statistics.
class DailyGame {
 public:
  /// Six letters in French, under Motus rules.
  DailyGame() = default;

  /// Without `lengths`, they are the usual ones, or 4 to 12 for a user's own targets. Throws
  /// `Error` if there is no target of those lengths.
  DailyGame(Lexicon lexicon, Rules rules, std::optional<Lengths> lengths = std::nullopt);

  /// Such as "7", "sutom-6-9" or "list-" and a digest of its words. Empty for the default game.
  const std::string& name() const noexcept { return name_; }
  const Lexicon& lexicon() const noexcept { return lexicon_; }
  Rules rules() const noexcept { return rules_; }

  /// No word comes again before every other has come.
  Word word_on(Date date) const;

 private:
  Lexicon lexicon_;
  Rules rules_ = Rules::motus;
  std::string name_;
  std::vector<Word> words_;  ///< In the order of the days. The default game has a fixed schedule.
};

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

/// One player's daily games, finished or not. It answers for one `DailyGame`, and keeps the days of
/// the others. docs/files.md gives the stored form.
class DailyLog {
 public:
  DailyLog() = default;

  /// Reads a file's bytes. Throws `Error`, which names it as `name`, for a later version.
  DailyLog(std::string bytes, const std::string& name, DailyGame game = {});

  const DailyGame& game() const noexcept { return game_; }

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
  bool counts_for_streak(Date date) const;

  DailyStatistics statistics(Date today) const;
  const std::vector<std::string>& damaged_lines() const noexcept { return damaged_; }

 private:
  /// A line of the file. Its words stay text, since each game may have its own alphabet.
  struct Entry {
    std::string target;
    std::vector<std::string> guesses;
    HardMode hard_mode = HardMode::off;
    bool hinted = false;
    bool gave_up = false;
    bool other_day = false;

    bool won() const { return !guesses.empty() && guesses.back() == target; }
    bool over() const { return won() || gave_up || guesses.size() >= kDailyTries; }
    std::string str() const;
    bool is_better_than(const Entry& other) const;
  };

  bool read_line(std::vector<std::string_view> fields);
  const Entry* entry_of(Date date) const;

  DailyGame game_;
  std::map<std::pair<std::string, Date>, Entry> entries_;  ///< By the game's name and the day.
  std::vector<std::string> damaged_;
};

/// An empty log where there is no file.
DailyLog read_daily_log(const std::string& path, DailyGame game = {});

/// Records the game in the file, under its lock.
void save_daily_game(const std::string& path, Date date, const MotusRound& round, Date today,
                     const DailyGame& game = {});

}  // namespace motus
