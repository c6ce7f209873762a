#include "cli/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>

#include "cli/status_line.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"

namespace motus::tools {
namespace {

std::string pending_output;
int output_errno = 0;  // The first failure, kept until it can be thrown.

void write_pending() {
  if (pending_output.empty()) return;
  const StatusPause pause(StatusPause::Reason::output);
  if (output_errno == 0) output_errno = write_all(STDOUT_FILENO, pending_output);
  pending_output.clear();
}

}  // namespace

void print(std::string_view text) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  pending_output += text;
  // Whole lines, since the status line would erase half of one.
  if (pending_output.size() >= kBufferBytes && pending_output.ends_with('\n')) flush_output();
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void print_paragraph(const std::vector<std::string>& lines) {
  if (!lines.empty()) print_line();
  for (const std::string& line : lines) print_line(line);
}

void flush_output() {
  write_pending();
  switch (output_errno) {
    case 0: return;
    case EPIPE: throw ClosedPipe();
    case ENOSPC:
    case EDQUOT:
    case EFBIG: throw Error(Error::Kind::output_failed, "run.output_full");
    default:
      throw Error(Error::Kind::output_failed, "run.output_failed", std::strerror(output_errno));
  }
}

void note(std::string_view line) {
  const StatusPause pause(StatusPause::Reason::output);
  write_pending();
  write_all(STDERR_FILENO, std::string(line) + "\n");
}

}  // namespace motus::tools
