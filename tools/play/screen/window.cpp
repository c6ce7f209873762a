#include "play/screen/window.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "cli/typed_input.hpp"
#include "motus/characters.hpp"
#include "motus/error.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace motus::tools {
namespace {

struct Shade {
  short of_256;
  short of_8;
};

// In the order of `Color`. No theme changes the shades above 15.
constexpr std::array<Shade, 12> kShades{{{-1, -1},
                                         {17, COLOR_BLACK},
                                         {26, COLOR_BLUE},
                                         {117, COLOR_CYAN},
                                         {160, COLOR_RED},
                                         {217, COLOR_WHITE},
                                         {220, COLOR_YELLOW},
                                         {136, COLOR_BLACK},
                                         {231, COLOR_WHITE},
                                         {16, COLOR_BLACK},
                                         {240, COLOR_BLUE},
                                         {244, -1}}};

constexpr char32_t kEscape = 0x1B;
constexpr char32_t control(char letter) { return letter - 'A' + 1; }

// Returns whether the user's own locale is UTF-8. Accents are read and written as UTF-8 in any
// case, as in every other message, but drawings keep to ASCII without that promise.
bool adopt_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr) {
    // Named but not installed, as after ssh.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
      const char* name = std::getenv(variable);
      if (name != nullptr && *name != '\0') return fold(name).find("UTF") != std::string::npos;
    }
  }
  const std::string_view codeset = nl_langinfo(CODESET);
  if (codeset == "UTF-8") return true;
  if (!codeset.starts_with("ISO-8859")) std::setlocale(LC_CTYPE, "C.UTF-8");
  return false;
}

std::optional<Key> function_key(wint_t code) {
  switch (code) {
    case KEY_ENTER: return Key{Key::Kind::enter};
    case KEY_BACKSPACE:
    case KEY_DC: return Key{Key::Kind::backspace};
    case KEY_UP:
    case KEY_PPAGE: return Key{Key::Kind::up};
    case KEY_DOWN:
    case KEY_NPAGE: return Key{Key::Kind::down};
    case KEY_RESIZE: return Key{Key::Kind::redraw};
    default: return std::nullopt;
  }
}

// Esc itself comes alone. With Alt, or a key that terminfo lacks, more follows: that is dropped.
std::optional<Key> after_escape() {
  wint_t next = 0;
  if (get_wch(&next) == ERR) return Key{Key::Kind::escape};
  if (next == '[' || next == 'O') {
    while (get_wch(&next) == OK && next < '@') continue;
  }
  return std::nullopt;
}

std::optional<Key> character_key(char32_t character) {
  switch (character) {
    case '\r':
    case '\n': return Key{Key::Kind::enter};
    case '\b':
    case 0x7F: return Key{Key::Kind::backspace};
    case control('U'):
    case control('W'): return Key{Key::Kind::clear};
    case control('D'): return Key{Key::Kind::leave};
    case control('L'): clearok(curscr, true); return Key{Key::Kind::redraw};
    case kEscape: return after_escape();
    default: return Key{Key::Kind::character, character};
  }
}

class CursesWindow : public Window {
 public:
  CursesWindow() : unicode_(adopt_locale()), terminal_(newterm(nullptr, stdout, stdin)) {
    if (terminal_ == nullptr) return;
    constexpr int kEscapeMilliseconds = 50;
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(kEscapeMilliseconds);
    color_ = color_enabled() && has_colors() && start_color() == OK && use_default_colors() == OK;
    // The font of the Linux console lacks the blocks that round the tiles.
    unicode_ = unicode_ && std::string_view(termname()) != "linux";
  }

  ~CursesWindow() override {
    if (terminal_ == nullptr) return;
    endwin();
    delscreen(terminal_);
  }

  CursesWindow(const CursesWindow&) = delete;
  CursesWindow& operator=(const CursesWindow&) = delete;

  bool usable() const { return terminal_ != nullptr && tigetstr("cup") != nullptr; }

  Size size() const override { return {COLS, LINES}; }
  Look look() const override { return {color_, unicode_}; }
  void wipe() override { werase(stdscr); }

  void write(Point at, std::string_view text, Ink ink) override {
    std::wstring characters;
    while (!text.empty()) characters += static_cast<wchar_t>(pop_character(text));
    if (wmove(stdscr, at.y, at.x) == ERR) return;
    if (ink.text == Color::black && color_ && COLORS != 256) ink.bold = false;  // Or it is grey.
    wattr_set(stdscr, (ink.bold ? A_BOLD : A_NORMAL) | (ink.reverse ? A_REVERSE : A_NORMAL),
              pair_of(ink), nullptr);
    waddnwstr(stdscr, characters.c_str(), COLS - at.x);
  }

  void present(std::optional<Point> cursor) override {
    curs_set(cursor ? 1 : 0);
    if (cursor) wmove(stdscr, cursor->y, cursor->x);
    wrefresh(stdscr);
  }

  Key next_key() override {
    // A signal ends the wait at once, unless it comes just before it: hence the time limit.
    constexpr int kWaitMilliseconds = 500;
    while (!key_within(kWaitMilliseconds)) continue;
    const Key key = pending_.front();
    pending_.pop_front();
    return key;
  }

  bool key_within(int milliseconds) override {
    throw_if_interrupted();
    return !pending_.empty() || read_key() || wait_for_key(milliseconds);
  }

  bool take_cancel() override {
    while (wait_for_key(0)) {
      if (pending_.back().kind == Key::Kind::leave) return true;
      if (pending_.back().kind != Key::Kind::escape) continue;
      pending_.pop_back();
      return true;
    }
    return false;
  }

 private:
  static void throw_if_interrupted() {
    if (InterruptGuard::flag()) throw Error(Error::Kind::interrupted, "run.interrupted");
  }

  bool wait_for_key(int milliseconds) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    ::poll(&input, 1, milliseconds);
    if ((input.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0) return read_key();
    pending_.push_back({Key::Kind::leave});
    return true;
  }

  bool read_key() {
    throw_if_interrupted();
    std::optional<Key> key;
    while (!key) {
      wint_t code = 0;
      const int status = get_wch(&code);
      if (status == ERR) return false;
      key = status == KEY_CODE_YES ? function_key(code) : character_key(code);
    }
    pending_.push_back(*key);
    return true;
  }

  short pair_of(Ink ink) {
    if (!color_) return 0;
    const auto shade = [](Color color) {
      const Shade& shades = kShades[static_cast<int>(color)];
      return COLORS == 256 ? shades.of_256 : shades.of_8;
    };
    const std::pair colors{shade(ink.text), shade(ink.back)};
    const auto found = std::ranges::find(pairs_, colors);
    const auto number = static_cast<short>(found - pairs_.begin() + 1);
    if (found == pairs_.end()) {
      pairs_.push_back(colors);
      init_pair(number, colors.first, colors.second);
    }
    return number;
  }

  AwaitingInput awaiting_;
  InterruptGuard interrupts_;  // Before the terminal is taken, so that Ctrl-C always unwinds.
  bool unicode_;
  SCREEN* terminal_;
  bool color_ = false;
  std::vector<std::pair<short, short>> pairs_;
  std::deque<Key> pending_;
};

}  // namespace

Size Window::terminal_size() {
  winsize size{};
  const bool known = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0;
  return {terminal_width(), known ? size.ws_row : 24};
}

std::unique_ptr<Window> Window::open() {
  flush_output();
  auto window = std::make_unique<CursesWindow>();
  return window->usable() ? std::move(window) : nullptr;
}

}  // namespace motus::tools
