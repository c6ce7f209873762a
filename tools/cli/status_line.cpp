#include "cli/status_line.hpp"

#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdint>
#include <system_error>
#include <tuple>
#include <utility>

#include "cli/messages.hpp"
#include "cli/terminal.hpp"
#include "motus/files.hpp"
#include "motus/report.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

using StatusClock = std::chrono::steady_clock;

constexpr std::string_view kEraseLine = "\r\x1B[K";
constexpr std::chrono::milliseconds kRedrawInterval(100);
constexpr std::chrono::milliseconds kShortSilence(500);

std::atomic<bool> status_drawn;

struct Status {
  std::mutex mutex;
  std::condition_variable ended;
  bool ticking = false;
  int pauses = 0;
  int requests = 0;
  StatusClock::time_point work_start;
  StatusClock::time_point silence_start;
  std::int64_t done = 0;
  std::int64_t out_of = 0;
  std::string bounds;
};

Status& the_status() {
  static Status status;
  return status;
}

bool can_redraw_status() {
  static const bool capable = is_capable_terminal(Stream::error);
  return capable;
}

std::int64_t seconds_since(StatusClock::time_point start) {
  return std::chrono::duration_cast<std::chrono::seconds>(StatusClock::now() - start).count();
}

std::string progress_text(const Status& status) {
  if (!status.bounds.empty()) return status.bounds;
  if (status.out_of <= 0) return tr("status.working");
  constexpr int kCells = 30;
  const std::int64_t filled = kCells * status.done / status.out_of;
  std::string bar;
  for (int cell = 0; cell < kCells; ++cell) bar += cell < filled ? "█" : "░";
  return bar + " " +
         tr("status.count", 100 * status.done / status.out_of, status.done, status.out_of);
}

// A line that wrapped could not be erased.
void draw_status(const Status& status) {
  const int width = std::max(terminal_width(Stream::error) - 2, 1);
  const std::string text =
      tr("status.line", seconds_since(status.work_start), progress_text(status));
  status_drawn = true;
  write_all(STDERR_FILENO, std::string(kEraseLine) + shorten(text, width));
}

void move_bar(std::int64_t done, std::int64_t out_of) {
  if (!can_redraw_status()) return;
  Status& status = the_status();
  const std::scoped_lock lock(status.mutex);
  status.done = done;
  status.out_of = out_of;
  status.bounds.clear();
}

void tick(bool on_request) {
  // A signal must reach the thread that waits for input.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);

  Status& status = the_status();
  std::unique_lock lock(status.mutex);
  while (!status.ended.wait_for(lock, kRedrawInterval, [&] { return !status.ticking; })) {
    if (status.pauses > 0 || (on_request && status.requests == 0)) continue;
    if (StatusClock::now() - status.silence_start < kShortSilence) continue;
    if (is_in_background(Stream::error)) {
      status_drawn = false;  // The last line is the shell's now.
    } else {
      draw_status(status);
    }
  }
  erase_status_line();
}

}  // namespace

void erase_status_line() noexcept {
  if (status_drawn.exchange(false)) {
    std::ignore = ::write(STDERR_FILENO, kEraseLine.data(), kEraseLine.size());
  }
}

StatusTicker::StatusTicker(bool on_request) {
  if (!can_redraw_status()) return;
  Status& status = the_status();
  status.ticking = true;
  status.work_start = status.silence_start = StatusClock::now();
  try {
    thread_ = std::thread(tick, on_request);
  } catch (const std::system_error&) {
    status.ticking = false;  // The work matters more than its status.
  }
}

StatusTicker::~StatusTicker() {
  if (!thread_.joinable()) return;
  Status& status = the_status();
  {
    const std::scoped_lock lock(status.mutex);
    status.ticking = false;
  }
  status.ended.notify_one();
  thread_.join();
}

StatusPause::StatusPause(Reason reason) : reason_(reason) {
  Status& status = the_status();
  const std::scoped_lock lock(status.mutex);
  ++status.pauses;
  erase_status_line();
}

StatusPause::~StatusPause() {
  Status& status = the_status();
  const std::scoped_lock lock(status.mutex);
  --status.pauses;
  status.silence_start = StatusClock::now();
  if (reason_ == Reason::user) status.work_start = status.silence_start;
}

TerminalControls::TerminalControls(Controls limits) : controls_(std::move(limits)) {
  controls_.stop = &InterruptGuard::flag();
  controls_.on_progress = move_bar;
  controls_.on_bounds = [this](const Bounds& bounds) { show(bounds); };
  Status& status = the_status();
  const std::scoped_lock lock(status.mutex);
  ++status.requests;
}

TerminalControls::~TerminalControls() {
  Status& status = the_status();
  const std::scoped_lock lock(status.mutex);
  --status.requests;
  status.out_of = 0;
  status.bounds.clear();
  status.silence_start = StatusClock::now();
  erase_status_line();
}

void TerminalControls::show(const Bounds& bounds) {
  const std::scoped_lock lock(mutex_);
  const std::string text = describe(bounds, language());
  if (can_redraw_status()) {
    const std::scoped_lock status_lock(the_status().mutex);
    the_status().bounds = text;
  } else if (text != last_logged_ && Clock::now() >= next_log_) {
    write_all(STDERR_FILENO, tr("status.line", seconds_since(start_), text) + "\n");
    // Ever more seldom, so that the log of a night's job has hundreds of lines and not thousands.
    constexpr int kShare = 20;
    next_log_ = Clock::now() + std::max<Clock::duration>(std::chrono::seconds(1),
                                                         (Clock::now() - start_) / kShare);
    last_logged_ = text;
  }
}

}  // namespace motus::tools
