#include "motus/daily.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "game/daily_schedule.hpp"
#include "game/shared_file.hpp"
#include "motus/error.hpp"

namespace motus {
namespace {

constexpr std::string_view kLogName = "motus-daily";
constexpr std::string_view kLogVersion = "2";  // Version 1 is the same, without +other-day.

// The guesses tell a win from a loss, so a line needs marks only for what they cannot tell.
constexpr std::string_view kHintMark = "+hint";
constexpr std::string_view kGaveUpMark = "+gave-up";
constexpr std::string_view kOtherDayMark = "+other-day";

std::string mark_of(HardMode mode) { return "+" + std::string(name_of(mode)); }

// `fields` is the date, the target, then guesses and marks.
std::optional<MotusRound> parse_daily_game(const std::vector<std::string_view>& fields) {
  const std::optional<Word> target = Word::parse(fields.size() > 1 ? fields[1] : "");
  if (!target) return std::nullopt;
  HardMode hard_mode = HardMode::off;
  for (const HardModeInfo& info : hard_modes()) {
    if (std::ranges::count(fields, mark_of(info.mode)) > 0) hard_mode = info.mode;
  }
  MotusRound round(Lexicon(), {Rules::motus, kDailyTries, hard_mode}, *target);
  const bool hard = hard_mode != HardMode::off;
  for (std::size_t i = 2; i < fields.size(); ++i) {
    if (fields[i] == kHintMark) round.mark_hinted();
    if (fields[i] == kHintMark || (hard && fields[i] == mark_of(hard_mode))) continue;
    if (round.over()) return std::nullopt;
    const std::optional<Word> guess = Word::parse(fields[i]);
    if (fields[i] == kGaveUpMark) {
      round.give_up();
    } else if (guess && round.key().holds(*guess)) {
      round.replay(*guess);
    } else {
      return std::nullopt;
    }
  }
  return round;
}

std::string daily_game_line(Date date, const MotusRound& round) {
  std::vector<std::string> fields{date.str(), round.target().str()};
  for (const Row& row : round.rows()) fields.push_back(row.guess.str());
  const HardMode hard_mode = round.settings().hard_mode;
  if (hard_mode != HardMode::off) fields.push_back(mark_of(hard_mode));
  if (round.hinted()) fields.emplace_back(kHintMark);
  if (round.state() == RoundState::given_up) fields.emplace_back(kGaveUpMark);
  return join(fields, " ");
}

// The greater is the better. Every move raises it, so a game beats its own earlier copies. The line
// comes last so that two different games never tie.
auto merit_of(Date date, const MotusRound& round, bool counts_for_streak) {
  return std::tuple(round.over(), round.won(), counts_for_streak,
                    round.won() ? -round.tries_used() : round.tries_used(),
                    round.hinted() != round.over(), round.settings().hard_mode,
                    daily_game_line(date, round));
}

}  // namespace

DailyLog::DailyLog(std::string bytes, const std::string& name) {
  const std::string text = decode_text(std::move(bytes));
  for (const std::string_view line : split_lines(text)) {
    std::vector<std::string_view> fields = split_on_spaces(line);
    if (fields.empty()) continue;
    if (fields.size() == 2 && fields[0] == kLogName) {
      if (fields[1] != "1" && fields[1] != kLogVersion) {
        throw Error("daily.later_version", name, shorten(fields[1]));
      }
      continue;
    }
    const std::optional<Date> date = Date::parse(fields[0]);
    const bool other_day = std::erase(fields, kOtherDayMark) > 0;
    const std::optional<MotusRound> round = parse_daily_game(fields);
    if (!date || !round || !games_.emplace(*date, *round).second) {
      damaged_.emplace_back(line);
    } else if (other_day) {
      other_days_.insert(*date);
    }
  }
}

std::string DailyLog::str() const {
  std::string text = std::string(kLogName) + " " + std::string(kLogVersion) + "\n";
  for (const auto& [date, round] : games_) {
    text += daily_game_line(date, round);
    if (other_days_.contains(date)) text += " " + std::string(kOtherDayMark);
    text += "\n";
  }
  for (const std::string& line : damaged_) text += line + "\n";
  return text;
}

std::optional<MotusRound> DailyLog::game_of(Date date) const {
  const auto found = games_.find(date);
  return found == games_.end() ? std::nullopt : std::optional(found->second);
}

MotusRound DailyLog::round_of(Date date, HardMode hard_mode) const {
  if (std::optional<MotusRound> begun = game_of(date)) return *std::move(begun);
  const Lexicon lexicon;
  return {lexicon, {Rules::motus, kDailyTries, hard_mode}, DailySchedule().word_on(date, lexicon)};
}

void DailyLog::record(Date date, const MotusRound& round, Date shown_on) {
  const std::optional<MotusRound> earlier = game_of(date);
  if (!earlier && date != shown_on) other_days_.insert(date);
  if (!earlier || !earlier->over()) games_.insert_or_assign(date, round);
}

int DailyLog::merge(const DailyLog& other) {
  int outdone = 0;
  for (const auto& [date, theirs] : other.games_) {
    if (const std::optional<MotusRound> own = game_of(date)) {
      const auto own_merit = merit_of(date, *own, counts_for_streak(date));
      const auto their_merit = merit_of(date, theirs, other.counts_for_streak(date));
      if (own_merit != their_merit) ++outdone;
      if (own_merit >= their_merit) continue;
    }
    games_.insert_or_assign(date, theirs);
    other_days_.erase(date);
    if (!other.counts_for_streak(date)) other_days_.insert(date);
  }
  std::set<std::string> damaged(damaged_.begin(), damaged_.end());
  damaged.insert(other.damaged_.begin(), other.damaged_.end());
  damaged_.assign(damaged.begin(), damaged.end());
  return outdone;
}

DailyStatistics DailyLog::statistics(Date today) const {
  DailyStatistics totals;
  std::map<Date, int> streaks;  // The streak that each finished day ends.
  for (const auto& [date, round] : games_) {
    if (!round.over()) continue;
    const auto day_before = streaks.find(date.previous());
    const int earlier = day_before == streaks.end() ? 0 : day_before->second;
    if (counts_for_streak(date)) {
      streaks[date] = round.won() ? earlier + 1 : 0;
      totals.best_streak = std::max(totals.best_streak, streaks[date]);
    }
    ++totals.played;
    if (!round.won()) continue;
    ++totals.won;
    totals.won_with_hint += round.hinted() ? 1 : 0;
    ++totals.wins_by_tries[round.tries_used() - 1];
  }
  totals.streak = streaks[streaks.contains(today) ? today : today.previous()];
  return totals;
}

DailyLog read_daily_log(const std::string& path) { return {read_stored(path), path}; }

void save_daily_game(const std::string& path, Date date, const MotusRound& round, Date today) {
  const SharedFile file(path);
  DailyLog log = read_daily_log(path);
  log.record(date, round, today);
  file.replace(log.str());
}

}  // namespace motus
