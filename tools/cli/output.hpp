#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

namespace motus::tools {

/// Whoever read standard output has gone.
struct ClosedPipe : std::exception {};

/// Results, to standard output, buffered. A failed write throws `Error` or `ClosedPipe`.
void print(std::string_view text);
void print_line(std::string_view text = {});
void flush_output();

/// A blank line and then these, unless there are none.
void print_paragraph(const std::vector<std::string>& lines);

/// A line of progress, a note or an error, to standard error, after the results printed so far.
void note(std::string_view line);

}  // namespace motus::tools
