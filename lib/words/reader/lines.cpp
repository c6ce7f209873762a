#include "words/reader/lines.hpp"

#include "base/text.hpp"

namespace motus::reader {

std::size_t mark_size(std::string_view text, std::initializer_list<std::string_view> marks) {
  const auto* found = std::ranges::find_if(marks, [&](auto m) { return text.starts_with(m); });
  return found == marks.end() ? 0 : found->size();
}

std::string_view Lines::pop() {
  std::string_view line = rest.substr(0, 0);
  // By blocks, so that a file with only one kind of ending is not searched whole for the other.
  for (std::size_t end = rest.npos; end == rest.npos && line.size() < rest.size();) {
    const std::string_view block = rest.substr(line.size(), 128);
    end = block.find('\n');
    end = std::min(end, block.substr(0, end).find('\r'));
    line = rest.substr(0, line.size() + std::min(end, block.size()));
  }
  rest.remove_prefix(line.size());
  advance(rest.starts_with("\r\n") ? 2 : 1);
  return line;
}

void Lines::advance(std::size_t bytes) {
  bytes = std::min(bytes, rest.size());
  for (std::size_t at = 0; at < bytes; ++at) {
    if (is_line_end(rest[at]) && !rest.substr(at).starts_with("\r\n")) ++number;
  }
  rest.remove_prefix(bytes);
}

bool starts_comment(std::string_view text) {
  if (!text.starts_with('#')) return mark_size(text, {"//", "```"}) > 0;
  return !holds_any(text.substr(1, 1), "0123456789,;\t|") && !text.starts_with("# |");
}

std::string_view content_of(std::string_view line) {
  line = trim(line);
  if (starts_comment(line)) return {};
  for (std::size_t at = 0; (at = line.find('#', at + 1)) != line.npos;) {
    if (is_in(line[at - 1], " \t") && starts_comment(line.substr(at)))
      return trim(line.substr(0, at));
  }
  return line;
}

std::string_view pop_content(Lines& lines) {
  constexpr std::size_t kBytes = 1 << 16;
  while (!lines.done()) {
    const std::string_view content = content_of(lines.pop().substr(0, kBytes));
    if (content.find_first_not_of(",;\t") != content.npos) return content;
  }
  return {};
}

std::size_t marker_size(std::string_view line) {
  if (line.empty() || is_ascii_letter(line.front())) return 0;
  const std::size_t digits = std::ranges::find_if_not(line, is_digit) - line.begin();
  const std::string_view after = line.substr(digits);
  if (digits == 0) return mark_size(line, {"- ", "* ", "– ", "•"});
  // Not the point of 1.5, nor a cell of its own.
  const bool text_follows =
      after.size() > 1 && (after[1] == ' ' || static_cast<unsigned char>(after[1]) >= 'A');
  const std::size_t mark = mark_size(after, {".", ")", "- ", " - ", " – ", "/ "});
  return text_follows && mark > 0 ? digits + mark : 0;
}

}  // namespace motus::reader
