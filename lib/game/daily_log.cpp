#include "motus/daily.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "game/shared_file.hpp"
#include "motus/error.hpp"

namespace motus {
namespace {

constexpr std::string_view kLogName = "motus-daily";
// Version 1 lacks +other-day, and version 2 lacks +game=.
constexpr std::array<std::string_view, 3> kLogVersions{"1", "2", "3"};

// The guesses tell a win from a loss, so a line needs marks only for what they cannot tell.
constexpr std::string_view kHintMark = "+hint";
constexpr std::string_view kGaveUpMark = "+gave-up";
constexpr std::string_view kOtherDayMark = "+other-day";
constexpr std::string_view kGameMark = "+game=";

std::string mark_of(HardMode mode) { return "+" + std::string(name_of(mode)); }

std::string take_game_name(std::vector<std::string_view>& fields) {
  const auto mark = std::ranges::find_if(
      fields, [](std::string_view field) { return field.starts_with(kGameMark); });
  if (mark == fields.end()) return {};
  std::string name(mark->substr(kGameMark.size()));
  fields.erase(mark);
  return name;
}

// `text` as it is stored, if it can be played against `target`. Without the line's game, whose
// alphabet and rules are then unknown, only the length can be checked.
std::optional<std::string> stored_word(std::string_view text, std::string_view target,
                                       const DailyGame* game) {
  if (game == nullptr) {
    if (code_points(text).size() != code_points(target).size()) return std::nullopt;
    return std::string(text);
  }
  const Alphabet& alphabet = game->lexicon().alphabet();
  const std::optional<Word> word = alphabet.parse(text);
  const std::optional<Word> answer = alphabet.parse(target);
  if (!word || !answer || !ClassKey::of(*answer, game->rules()).holds(*word)) return std::nullopt;
  return alphabet.spell(*word);
}

}  // namespace

std::string DailyLog::Entry::str() const {
  std::vector<std::string> fields{target};
  fields.insert(fields.end(), guesses.begin(), guesses.end());
  if (hard_mode != HardMode::off) fields.push_back(mark_of(hard_mode));
  if (hinted) fields.emplace_back(kHintMark);
  if (gave_up) fields.emplace_back(kGaveUpMark);
  if (other_day) fields.emplace_back(kOtherDayMark);
  return join(fields, " ");
}

// Every move raises a game's merit, so a game beats its own earlier copies. The line comes last so
// that two different games never tie.
bool DailyLog::Entry::is_better_than(const Entry& other) const {
  const auto merit_of = [](const Entry& entry) {
    const auto tries = std::ssize(entry.guesses);
    return std::tuple(entry.over(), entry.won(), !entry.other_day, entry.won() ? -tries : tries,
                      entry.hinted != entry.over(), entry.hard_mode, entry.str());
  };
  return merit_of(*this) > merit_of(other);
}

// The fields are the date, the target, then guesses and marks. False if the line is damaged.
bool DailyLog::read_line(std::vector<std::string_view> fields) {
  const std::optional<Date> date = Date::parse(fields[0]);
  const std::string name = take_game_name(fields);
  Entry entry{.hinted = std::erase(fields, kHintMark) > 0,
              .other_day = std::erase(fields, kOtherDayMark) > 0};
  for (const HardModeInfo& info : hard_modes()) {
    if (std::erase(fields, mark_of(info.mode)) > 0) entry.hard_mode = info.mode;
  }
  if (!date || fields.size() < 2) return false;
  static const DailyGame kDefaultGame;
  const DailyGame* game = name.empty() ? &kDefaultGame : name == game_.name() ? &game_ : nullptr;
  const std::optional<std::string> target = stored_word(fields[1], fields[1], game);
  if (!target) return false;
  entry.target = *target;
  for (std::size_t i = 2; i < fields.size(); ++i) {
    if (entry.over()) return false;
    if (fields[i] == kGaveUpMark) {
      entry.gave_up = true;
    } else if (const std::optional<std::string> guess = stored_word(fields[i], *target, game)) {
      entry.guesses.push_back(*guess);
    } else {
      return false;
    }
  }
  return entries_.emplace(std::pair(name, *date), std::move(entry)).second;
}

DailyLog::DailyLog(std::string bytes, const std::string& name, DailyGame game)
    : game_(std::move(game)) {
  const std::string text = decode_text(std::move(bytes));
  for (const std::string_view line : split_lines(text)) {
    const std::vector<std::string_view> fields = split_on_spaces(line);
    if (fields.empty()) continue;
    if (fields.size() == 2 && fields[0] == kLogName) {
      if (std::ranges::count(kLogVersions, fields[1]) == 0)
        throw Error("daily.later_version", name, shorten(fields[1]));
    } else if (!read_line(fields)) {
      damaged_.emplace_back(line);
    }
  }
}

std::string DailyLog::str() const {
  std::string text = std::string(kLogName) + " " + std::string(kLogVersions.back()) + "\n";
  for (const auto& [key, entry] : entries_) {
    const auto& [name, date] = key;
    text += date.str() + " " + entry.str();
    text += name.empty() ? "\n" : " " + std::string(kGameMark) + name + "\n";
  }
  for (const std::string& line : damaged_) text += line + "\n";
  return text;
}

const DailyLog::Entry* DailyLog::entry_of(Date date) const {
  const auto found = entries_.find({game_.name(), date});
  return found == entries_.end() ? nullptr : &found->second;
}

bool DailyLog::counts_for_streak(Date date) const {
  const Entry* entry = entry_of(date);
  return entry == nullptr || !entry->other_day;
}

std::optional<MotusRound> DailyLog::game_of(Date date) const {
  const Entry* entry = entry_of(date);
  if (entry == nullptr) return std::nullopt;
  const Alphabet& alphabet = game_.lexicon().alphabet();
  MotusRound round(game_.lexicon(), {game_.rules(), kDailyTries, entry->hard_mode},
                   alphabet.word(entry->target));
  for (const std::string& guess : entry->guesses) round.replay(alphabet.word(guess));
  if (entry->hinted) round.mark_hinted();
  if (entry->gave_up) round.give_up();
  return round;
}

MotusRound DailyLog::round_of(Date date, HardMode hard_mode) const {
  if (std::optional<MotusRound> begun = game_of(date)) return *std::move(begun);
  return {game_.lexicon(), {game_.rules(), kDailyTries, hard_mode}, game_.word_on(date)};
}

void DailyLog::record(Date date, const MotusRound& round, Date shown_on) {
  const Entry* earlier = entry_of(date);
  if (earlier != nullptr && earlier->over()) return;
  Entry entry{.target = round.alphabet().spell(round.target()),
              .hard_mode = round.settings().hard_mode,
              .hinted = round.hinted(),
              .gave_up = round.state() == RoundState::given_up,
              .other_day = earlier != nullptr ? earlier->other_day : date != shown_on};
  for (const Row& row : round.rows()) entry.guesses.push_back(round.alphabet().spell(row.guess));
  entries_.insert_or_assign({game_.name(), date}, std::move(entry));
}

int DailyLog::merge(const DailyLog& other) {
  int outdone = 0;
  for (const auto& [key, theirs] : other.entries_) {
    Entry& own = entries_.emplace(key, theirs).first->second;
    if (own.str() != theirs.str()) ++outdone;
    if (theirs.is_better_than(own)) own = theirs;
  }
  std::set<std::string> damaged(damaged_.begin(), damaged_.end());
  damaged.insert(other.damaged_.begin(), other.damaged_.end());
  damaged_.assign(damaged.begin(), damaged.end());
  return outdone;
}

DailyStatistics DailyLog::statistics(Date today) const {
  DailyStatistics totals;
  std::map<Date, int> streaks;  // The streak that each finished day ends.
  for (const auto& [key, round] : entries_) {
    const auto& [name, date] = key;
    if (name != game_.name() || !round.over()) continue;
    const auto day_before = streaks.find(date.previous());
    const int earlier = day_before == streaks.end() ? 0 : day_before->second;
    if (!round.other_day) {
      streaks[date] = round.won() ? earlier + 1 : 0;
      totals.best_streak = std::max(totals.best_streak, streaks[date]);
    }
    ++totals.played;
    if (!round.won()) continue;
    ++totals.won;
    totals.won_with_hint += round.hinted ? 1 : 0;
    ++totals.wins_by_tries[round.guesses.size() - 1];
  }
  totals.streak = streaks[streaks.contains(today) ? today : today.previous()];
  return totals;
}

DailyLog read_daily_log(const std::string& path, DailyGame game) {
  return {read_stored(path), path, std::move(game)};
}

void save_daily_game(const std::string& path, Date date, const MotusRound& round, Date today,
                     const DailyGame& game) {
  const SharedFile file(path);
  DailyLog log = read_daily_log(path, game);
  log.record(date, round, today);
  file.replace(log.str());
}

}  // namespace motus
