#include "motus/teach/classroom/notebook.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "classroom/python_tokens.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

using CellLines = std::vector<std::string_view>;

std::string_view margin_of(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool is_among(std::string_view text, std::initializer_list<std::string_view> texts) {
  return std::ranges::count(texts, text) > 0;
}

// A cell magic takes the whole cell, and only these few run it as Python or save it.
bool holds_python(std::string_view cell) {
  if (!cell.starts_with("%%")) return true;
  const std::string_view magic = split_on_spaces(cell).front();
  return is_among(magic, {"%%time", "%%timeit", "%%capture", "%%prun", "%%writefile", "%%file"});
}

// The margin of the first line of code comes off every line that has it.
void remove_margin(CellLines& lines) {
  const auto first = std::ranges::find_if(lines, [](std::string_view line) {
    line = trim(line);
    return !line.empty() && !line.starts_with('#') && !line.starts_with("%%");
  });
  if (first == lines.end()) return;
  const std::string_view margin = margin_of(*first);
  for (std::string_view& line : lines) {
    if (line.starts_with(margin)) line.remove_prefix(margin.size());
  }
}

// The length of `>>> `, `... `, `In [1]: ` or `   ...: ` at the start of the line, or 0.
std::size_t prompt_length(std::string_view line) {
  const std::size_t margin = margin_of(line).size();
  const std::string_view text = line.substr(margin);
  std::size_t end = 0;
  if (text.starts_with("In [")) {
    end = std::min(text.find_first_not_of("0123456789", 4), text.size());
    end = text.substr(end).starts_with("]:") ? end + 2 : 0;
  } else if (text.starts_with(">>>")) {
    end = 3;
  } else if (text.starts_with("...")) {
    end = text.find_first_not_of('.');
    end = end != text.npos && text[end] == ':' ? end + 1 : 3;
  }
  if (end == 0) return 0;
  return margin + end + (text.substr(end).starts_with(' ') ? 1 : 0);
}

// Not for the examples in a docstring, nor for `...` as a value.
bool was_pasted_with_prompts(std::string_view cell) {
  return std::ranges::any_of(code_lines(cell), [](const CodeLine& line) {
    return (line[0] == ">" && line[1] == ">" && line[2] == ">") ||
           (line[0] == "In" && line[1] == "[" && line[3] == "]" && line[4] == ":") ||
           (line[0] == "." && line[1] == "." && line[2] == "." && line[3] == ":");
  });
}

int depth_change(std::string_view token) {
  return is_among(token, {"(", "[", "{"}) ? 1 : is_among(token, {")", "]", "}"}) ? -1 : 0;
}

// The index of the first `=` outside brackets, or the number of tokens.
std::size_t first_equals(const CodeLine& line) {
  std::size_t at = 0;
  for (int depth = 0; at < line.tokens.size() && (depth > 0 || line[at] != "="); ++at) {
    depth += depth_change(line[at]);
  }
  return at;
}

// `name?`, `name.part??`, `name[0]?` or `name*?`.
bool asks_for_help(const CodeLine& line) {
  const auto last = std::find_if(line.tokens.rbegin(), line.tokens.rend(),
                                 [](const Token& token) { return token.text != "?"; });
  return last != line.tokens.rbegin() && last != line.tokens.rend() &&
         (last->kind == Token::Kind::name || is_among(last->text, {"]", "*"}));
}

// Alone in its cell, `pip install x` needs no `%`.
bool is_bare_command(const CodeLine& line) {
  return is_among(line[0], {"pip", "conda", "cd", "ls", "pwd", "cat", "mkdir", "run", "load"}) &&
         line[1] != "(" && first_equals(line) != 1 && line[2] != "=" && line[3] != "(";
}

// Python in place of `text`, if that first line of a statement is IPython's own.
std::optional<std::string> python_for_command(std::string_view text, bool is_whole_cell) {
  const std::vector<CodeLine> lines = code_lines(text);
  if (lines.empty()) return std::nullopt;
  const CodeLine& line = lines.front();
  const auto before = [&](std::size_t token) {
    return std::string(text.substr(0, line[token].data() - text.data()));
  };
  const auto from = [&](std::size_t token) {
    return std::string(text.substr(before(token).size()));
  };
  if (is_among(line[0], {"%", "!", "?", ",", ";", "/"}) || asks_for_help(line) ||
      (is_whole_cell && is_bare_command(line))) {
    // What `%time words = load()` defines is used further on.
    const bool defines = line[0] == "%" && line[1] == "time" && line[3] == "=";
    return before(0) + (defines ? from(2) : "pass  # " + from(0));
  }
  const std::size_t value = first_equals(line) + 1;
  if (!is_among(line[value], {"%", "!"})) return std::nullopt;
  if (line[value + 1] == "time" && line[value] == "%" && !line[value + 2].empty()) {
    return before(value) + from(value + 2);
  }
  return before(value) + (line[value] == "!" ? "[]  # " : "None  # ") + from(value);
}

// Tells the lines that start a statement from those within brackets or a string, or after `\`.
class StatementTracker {
 public:
  bool is_between_statements() const { return depth_ == 0 && quote_.empty() && !goes_on_; }

  void pass(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const std::string_view rest = line.substr(at);
      if (rest[0] == '\\') {
        ++at;
      } else if (!quote_.empty()) {
        if (rest.starts_with(quote_)) at += std::exchange(quote_, {}).size() - 1;
      } else if (rest[0] == '#') {
        line = line.substr(0, at);
      } else if (rest[0] == '"' || rest[0] == '\'') {
        quote_.assign(rest.starts_with(std::string(3, rest[0])) ? 3 : 1, rest[0]);
        at += quote_.size() - 1;
      } else {
        depth_ = std::max(0, depth_ + depth_change(rest.substr(0, 1)));
      }
    }
    goes_on_ = line.ends_with('\\');
    if (quote_.size() == 1 && !goes_on_) quote_.clear();
  }

 private:
  int depth_ = 0;
  std::string quote_;
  bool goes_on_ = false;
};

}  // namespace

std::string python_of_cell(std::string cell) {
  std::erase(cell, kCellStart);
  if (!holds_python(trim(cell))) return {};
  CellLines lines = split_lines(cell);
  if (was_pasted_with_prompts(cell)) {
    for (std::string_view& line : lines) line.remove_prefix(prompt_length(line));
  }
  remove_margin(lines);
  const bool is_one_line = split_lines(trim(cell)).size() == 1;
  std::string code;
  StatementTracker tracker;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::optional<std::string> python =
        tracker.is_between_statements() ? python_for_command(lines[at], is_one_line) : std::nullopt;
    const std::string_view line = python ? *python : lines[at];
    tracker.pass(line);
    code.append(line) += '\n';
    // The rest of a command that has become a comment.
    while (python && tracker.is_between_statements() && lines[at].ends_with('\\') &&
           at + 1 < lines.size()) {
      code.append("# ").append(lines[++at]) += '\n';
    }
  }
  return code;
}

}  // namespace motus::teach
