#include <algorithm>
#include <ctime>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "motus/daily.hpp"
#include "motus/round_text.hpp"
#include "play/high_scores.hpp"
#include "play/options.hpp"
#include "play/sessions.hpp"
#include "play/storage.hpp"
#include "play/view.hpp"

namespace motus::tools {
namespace {

DailyLog open_daily_log(const Arguments& arguments) {
  DailyLog log =
      read_daily_log(daily_log_path(),
                     DailyGame(lexicon_of(arguments), rules_of(arguments), lengths_of(arguments)));
  if (!log.damaged_lines().empty()) {
    note(tr("stored.damaged", daily_log_path(), log.damaged_lines().size()));
  }
  return log;
}

MotusRound daily_round(const DailyLog& log, Date date, HardMode hard_mode) {
  MotusRound round = log.round_of(date, hard_mode);
  if (hard_mode > round.settings().hard_mode && !round.over())
    throw Error("daily.begun_easy", name_of(hard_mode));
  return round;
}

// The row of `latest` tries is picked out.
void print_histogram(const DailyStatistics& totals, int latest, bool spoken) {
  constexpr int kLongestBar = 30;
  const int most = std::max(kLongestBar / 3, std::ranges::max(totals.wins_by_tries));
  for (int tries = 1; tries <= kDailyTries; ++tries) {
    const int wins = totals.wins_by_tries[tries - 1];
    if (spoken) {
      print_line(tr("daily.wins_spoken", tries, wins));
      continue;
    }
    const std::string bar((wins * kLongestBar + most - 1) / most, '#');
    print_line("  " + std::to_string(tries) + " | " +
               styled(bar, tries == latest ? Style::warning : Style::accent) +
               (wins > 0 ? " " : "") + std::to_string(wins));
  }
}

void print_statistics(const DailyStatistics& totals, int latest, const Arguments& arguments) {
  print_line(tr("daily.played", totals.played));
  print_line(tr(totals.won_with_hint > 0 ? "daily.won_hinted" : "daily.won", totals.won,
                totals.percent_won(), totals.won_with_hint));
  print_line(tr("daily.streak", totals.streak, totals.best_streak));
  print_line(tr("daily.histogram"));
  print_histogram(totals, latest, arguments.has("screen-reader"));
}

// By the calendar, since a day on which the clocks change is not 24 hours long.
void print_countdown(Date today) {
  const std::time_t now = std::time(nullptr);
  if (Date::local(now) != today) return;
  int minutes = 1;
  while (Date::local(now + std::time_t{60} * minutes) == today) ++minutes;
  print_line(tr("daily.countdown", minutes / 60, minutes % 60));
}

void print_daily_result(const DailyLog& log, Date date, Date today, const Arguments& arguments) {
  const MotusRound round = *log.game_of(date);
  print_line();
  for (const std::string& line : share_lines(round, date, log.game().name())) print_line(line);
  print_line();
  // Catching up on an earlier day leaves the streak that runs up to today.
  DailyStatistics totals = log.statistics(today);
  if (log.counts_for_streak(date))
    totals.streak = std::max(totals.streak, log.statistics(date).streak);
  print_statistics(totals, round.won() ? round.tries_used() : 0, arguments);
  if (date == today) print_countdown(today);
  if (!log.counts_for_streak(date)) note(tr("daily.no_streak", date.str()));
}

// Saves after every move. A failure must not end the game, so it is returned for afterwards.
std::optional<Error> play_and_save(const DailyGame& game, MotusRound& round, Date date, Date today,
                                   const Arguments& arguments, PlayerConsole& console) {
  std::optional<Error> failure;
  const auto save = [&] {
    try {
      make_data_folder();
      save_daily_game(daily_log_path(), date, round, today, game);
      failure.reset();
    } catch (const Error& error) {
      failure = error;
    }
  };
  const auto view =
      open_view(arguments, {round.key().length, kDailyTries}, round.alphabet(), console);
  view->play(round, {tr(date > today ? "daily.future_label" : "daily.label", date.str()), save});
  view->close();
  return failure;
}

// A slip in --date must not spoil a day to come. A script is not asked.
bool agrees_to_play_ahead(const DailyLog& log, Date date, PlayerConsole& console) {
  if (!is_terminal(Stream::input) && !is_terminal(Stream::output)) return true;
  const bool is_begun = log.game_of(date).has_value();
  note(tr(is_begun ? "daily.future_begun" : "daily.future", date.str()));
  return is_begun || !is_terminal(Stream::input) || console.confirm(tr("daily.ask_future"));
}

void mention_unfinished_day(const DailyLog& log, Date date) {
  const std::optional<MotusRound> game = log.game_of(date);
  if (!game || game->over()) return;
  note(tr(log.game().name().empty() ? "daily.unfinished" : "daily.unfinished_other", date.str()));
}

}  // namespace

int play_daily(const Arguments& arguments) {
  // Read once: a game that runs past midnight belongs to the day that it began on.
  const Date today = Date::local(std::time(nullptr));
  const Date date = date_of(arguments, today);
  check_stored_files(arguments);
  DailyLog log = open_daily_log(arguments);
  MotusRound round = daily_round(log, date, hard_mode_of(arguments));
  if (round.over()) {
    print_line(tr("daily.already_played", date.str(), round.alphabet().spell(round.target())));
    print_daily_result(log, date, today, arguments);
    return kExitDone;
  }

  take_keys_back_from_lists(arguments);
  PlayerConsole console;
  if (date > today && !agrees_to_play_ahead(log, date, console)) return kExitDone;
  const std::optional<Error> failure =
      play_and_save(log.game(), round, date, today, arguments, console);
  log.record(date, round, today);
  if (round.over()) print_daily_result(log, date, today, arguments);
  if (round.over() && arguments.has("scores")) {
    print_line(score_line(round, language()));
    offer_to_save(round.score(), arguments, console);
  }
  if (failure) throw Error(*failure);
  mention_unfinished_day(log, date.previous());
  if (round.tries_used() > 0) mention_unfinished_day(log, date);
  return kExitDone;
}

int show_daily_statistics(const Arguments& arguments) {
  const Date date = date_of(arguments, Date::local(std::time(nullptr)));
  print_statistics(open_daily_log(arguments).statistics(date), 0, arguments);
  return kExitDone;
}

}  // namespace motus::tools
