#include "cli/line_input.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstring>

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "cli/typed_input.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

// Standard input as UTF-8 or Windows-1252 bytes, even where it is UTF-16, as PowerShell writes.
class InputBytes {
 public:
  // The next byte, or EOF.
  int next() {
    while (position_ == ready_.size()) {
      if (!refill()) return EOF;
    }
    return static_cast<unsigned char>(ready_[position_++]);
  }

 private:
  bool refill() {
    const AwaitingInput awaiting;
    flush_output();
    std::array<char, 1 << 14> chunk{};
    const ssize_t got = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (got < 0 && errno == EINTR) return true;
    // A closed input, or a terminal that has gone, is an end of input like any other.
    if (got < 0 && errno != EBADF && errno != EIO) throw_read_error(display_name("-"), errno);
    if (got <= 0) return false;
    std::string bytes = held_back_ + std::string(chunk.data(), got);
    if (!started_ && (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))) {
      utf16_mark_ = bytes.substr(0, 2);
      bytes.erase(0, 2);
    }
    started_ = true;
    if (!utf16_mark_.empty()) {
      std::size_t whole = bytes.size() & ~std::size_t{1};
      const std::size_t last_high_byte = whole - (utf16_mark_[0] == '\xFE' ? 2 : 1);
      if (whole > 0 && (bytes[last_high_byte] & 0xFC) == 0xD8) whole -= 2;  // Half of a pair.
      held_back_ = bytes.substr(whole);
      bytes = decode_text(utf16_mark_ + bytes.substr(0, whole));
    }
    ready_ = std::move(bytes);
    position_ = 0;
    return true;
  }

  std::string ready_;
  std::size_t position_ = 0;
  std::string held_back_;
  std::string utf16_mark_;
  bool started_ = false;
};

void require_short_line(std::size_t bytes) {
  constexpr std::size_t kMaxTypedLineBytes = 4096;  // As docs/limits.md states.
  if (bytes > kMaxTypedLineBytes) throw Error("run.line_too_long", kMaxTypedLineBytes);
}

}  // namespace

std::optional<std::string> read_line() {
  static InputBytes input;
  static bool after_carriage_return = false;
  int byte = input.next();
  if (byte == '\n' && after_carriage_return) byte = input.next();
  if (byte == EOF) return std::nullopt;
  std::string line;
  for (; byte != EOF && byte != '\n' && byte != '\r'; byte = input.next()) {
    line += static_cast<char>(byte);
    require_short_line(line.size());
  }
  after_carriage_return = byte == '\r';
  return decode_text(std::move(line));
}

class LineEditor::Editing {
 public:
  Editing() : history_(history_init(), history_end), editor_(open(), el_end) {
    constexpr int kLinesRemembered = 200;
    history(history_.get(), &event_, H_SETSIZE, kLinesRemembered);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_SIGNAL, 1);  // Gives the terminal back on Ctrl-C and Ctrl-Z.
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_PROMPT, &Editing::prompt_of);
  }

  std::optional<std::string> ask(const std::string& prompt) {
    const AwaitingInput awaiting;
    prompt_ = prompt;
    int count = 0;
    const char* typed = nullptr;
    do {
      errno = 0;
      typed = el_gets(editor_.get(), &count);
    } while (typed == nullptr && count < 0 && errno == EINTR);
    if (typed == nullptr) return std::nullopt;
    std::string line(typed, std::strcspn(typed, "\r\n"));
    require_short_line(line.size());
    if (!line.empty()) history(history_.get(), &event_, H_ENTER, line.c_str());
    return line;
  }

 private:
  static EditLine* open() {
    // libedit drops accents and emoji unless the locale's characters are UTF-8.
    if (std::setlocale(LC_CTYPE, "") == nullptr ||
        std::strcmp(nl_langinfo(CODESET), "UTF-8") != 0) {
      std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    return el_init("motus", stdin, stdout, stderr);
  }

  static const char* prompt_of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<Editing*>(self)->prompt_.c_str();
  }

  std::unique_ptr<History, decltype(&history_end)> history_;
  std::unique_ptr<EditLine, decltype(&el_end)> editor_;
  HistEvent event_{};
  std::string prompt_;
};

LineEditor::LineEditor() {
  if (is_terminal(Stream::input) && is_capable_terminal(Stream::output)) {
    editing_ = std::make_unique<Editing>();
  }
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::ask(const std::string& prompt) {
  if (!editing_) print(prompt);
  flush_output();
  std::optional<std::string> line = editing_ ? editing_->ask(prompt) : read_line();
  // A terminal echoes what is typed; a log of a piped run should read the same.
  if (!line || !is_terminal(Stream::input)) print_line(printable(line.value_or("")));
  return line;
}

}  // namespace motus::tools
