#include "words/reader/code_tree.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

using limits::kCodeValues, limits::kJsonDepth;

constexpr std::string_view kOpening = "[{(";
constexpr std::string_view kClosing = "]})";
constexpr std::string_view kFixedSpace = "\u00A0";
constexpr std::string_view kQuotes = "\"'`";

bool is_name_byte(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_' || (c & 0x80); }

// Takes a comment that may run over several lines, or a docstring.
bool take_block(Lines& lines, std::string_view open, std::string_view close) {
  if (!lines.rest.starts_with(open)) return false;
  const std::size_t end = std::min(lines.rest.find(close, open.size()), lines.rest.size());
  lines.advance(end + close.size());
  return true;
}

bool starts_sql_insert(std::string_view text) {
  const std::size_t size = mark_size(text, {"INSERT", "insert"});
  return size > 0 && fold(trim(text.substr(size, 12))).starts_with("INTO");
}

// "[Animaux]", "(suite)" and `chat ("cat")` are lines of an ordinary list.
bool opens_code(std::string_view line) {
  if (is_in(line.front(), kOpening)) {
    const std::string_view inside = trim(line.substr(1));
    if (inside.empty() || closing_quote(inside) || is_in(inside.front(), "[]{}(#")) return true;
    return line.front() != '(' && inside.find_first_of(",:'") < inside.find_first_of("]}");
  }
  if (starts_sql_insert(line)) return true;
  const std::size_t lifetime = line.find("&'static");  // Rust's, which opens no string.
  const std::size_t from = lifetime == line.npos ? 0 : lifetime + 2;
  const std::string_view head = trim(line.substr(0, line.find_first_of("\"'`\t", from)));
  const bool opens = !head.empty() && is_in(head.back(), kOpening);
  const std::size_t equals = head.find_first_of("=;,");
  if (equals == head.npos || head[equals] != '=') return opens && !head.ends_with(" (");
  return opens || (head.ends_with("=>") && holds_any(head, kOpening)) ||
         trim(line.substr(equals + 1)).find_first_of("[{(\"'`") == 0;
}

class CodeParser {
 public:
  CodeParser(Lines lines, const std::string& file) : lines_(lines), file_(file) {}

  std::vector<Node> parse() && {
    const auto uses = [&](char sign) -> std::size_t { return std::ranges::count(rest_, sign); };
    nodes_.reserve(std::min(3 * uses('[') + uses('{') + uses(':') + kRecordCells, kCodeValues / 2));
    while (!lines_.done()) read_token();
    end_run();
    while (!levels_.empty()) close(levels_.size() == 1 || levels_.back().is_sql);
    return std::move(nodes_);
  }

 private:
  static constexpr std::size_t kShortText = 200;

  // A container that is open.
  struct Level {
    std::size_t node = 0;
    bool is_sql = false;   // The rows after VALUES, which no bracket closes.
    std::string_view key;  // For the next values.
    std::string_view last_word;
    std::size_t last_node = 0;
    bool has_quoted_key = false;
    bool is_after_colon = false;  // A type may follow, and then "=".
  };

  void read_token() {
    const char c = rest_.front();
    if (c == ' ' || c == '\t') return rest_.remove_prefix(1);
    if (c == kFixedSpace[0] && rest_.starts_with(kFixedSpace)) return rest_.remove_prefix(2);
    if (is_line_end(c) || (is_in(c, "#/-`") && is_at_comment())) {
      end_run();
      lines_.pop();
      starts_line_ = true;
      return;
    }
    if (c == '/' && take_block(lines_, "/*", "*/")) return;
    if (c == ',' || c == ';') {
      end_element(c);
    } else if (is_in(c, kQuotes)) {
      read_string();
    } else if (is_in(c, kOpening)) {
      open(take(1).front());
    } else if (is_in(c, kClosing)) {
      close_bracket(kOpening[kClosing.find(take(1).front())]);
    } else if (is_name_byte(c)) {
      read_word();
    } else {
      read_sign();
    }
    previous_ = c;
    starts_line_ = false;
  }

  bool is_at_comment() const {
    if (rest_.starts_with("-- ") || (rest_.starts_with("--") && starts_line_)) return true;
    if (!rest_.starts_with("//") || starts_line_) return starts_comment(rest_);
    // Python divides with two slashes, as in `(n // 2)`.
    const std::string_view line = Lines{rest_.substr(0, kShortText)}.pop();
    return (!is_name_byte(previous_) && previous_ != ')') ||
           line.find_first_of(")]") >= line.find_first_of("([");
  }

  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    lines_.advance(bytes);
    return taken;
  }

  void add(Kind kind, std::string_view text, std::size_t line, char bracket = 0) {
    if (nodes_.size() > kCodeValues) throw Error("list.too_many", file_, kCodeValues);
    Level& level = levels_.back();
    const std::size_t cell = nodes_.size() - level.node - 1;
    const bool in_sql_row = levels_.size() > 1 && levels_[levels_.size() - 2].is_sql;
    const std::string_view key = in_sql_row && cell < columns_.size() ? columns_[cell] : level.key;
    const auto number = static_cast<std::uint32_t>(line);
    level.last_node = nodes_.size();
    nodes_.push_back({key, text, number, kind, bracket, level.has_quoted_key});
  }

  // A run is what stands between two values or commas: a number, a name or a whole expression.
  void extend_run(std::string_view token) {
    run_ = {run_.empty() ? token.begin() : run_.begin(), token.end()};
  }

  void end_run() {
    if (run_.empty()) return;
    static constexpr std::array<std::string_view, 10> kConstants{
        "null", "NULL", "nil", "None", "true", "True", "false", "False", "NaN", "Infinity"};
    const std::string_view text = trim(std::exchange(run_, {}));
    if (std::ranges::count(kConstants, text) > 0) {
      add(Kind::nothing, {}, lines_.number);
    } else if (closing_quote(text)) {
      add(Kind::string, text, lines_.number);  // A word processor curled its quotes.
    } else if (std::ranges::any_of(text, is_name_byte)) {
      add(is_number(text) ? Kind::number : Kind::name, text, lines_.number);
    }
  }

  void end_element(char sign) {
    rest_.remove_prefix(1);
    end_run();
    if (sign == ';' && levels_.back().is_sql) close(true);
    Node& container = nodes_[levels_.back().node];
    if (sign == ';' && container.bracket == '{') container.has_statements = true;
    // Python needs no brackets for `mots = "chat", "chien"`.
    if (sign == ';' || levels_.size() > 1) forget_key();
    const std::size_t first = levels_.back().node + 1;
    if (nodes_.size() < first + kRecordCells || nodes_[first].kind != Kind::string) return;
    const Lines start = lines_;
    while (pop_simple_string(lines_)) continue;
    const std::string_view taken(start.rest.begin(), rest_.begin());
    if (!taken.empty()) add(Kind::strings, taken, start.number);
  }

  void forget_key() { levels_.back() = {levels_.back().node, levels_.back().is_sql}; }

  void read_word() {
    if (levels_.back().is_sql) close(true);
    if (starts_line_ && previous_ != '=' && !is_digit(rest_.front())) forget_key();
    const auto is_inside = [](char c) { return is_name_byte(c) || c == '\''; };
    const bool is_prefix = rest_.size() > 1 && is_in(rest_[0], "urbfELN") && is_in(rest_[1], "\"'");
    if (is_prefix) return rest_.remove_prefix(1);
    if (starts_sql_insert(rest_) && read_sql_insert()) return;
    const std::string_view bytes(rest_.begin(), std::ranges::find_if_not(rest_, is_inside));
    const std::string_view word = take(std::min(bytes.find(kFixedSpace), bytes.size()));
    levels_.back().last_word = word;
    extend_run(word);
  }

  // `INSERT INTO name (columns) VALUES` is how SQL gives a name.
  bool read_sql_insert() {
    const std::string head = in_lower_case(rest_.substr(0, 5 * kShortText));
    const std::size_t into = head.find("into");
    const std::size_t values = head.find("values", into);
    if (values == head.npos) return false;
    const auto bare = [](auto name) { return bare_entry(name.substr(name.rfind('.') + 1)); };
    std::string_view names = take(values + 6).substr(into + 4, values - into - 4);
    forget_key();
    levels_.back().key = bare(names.substr(0, names.find('(')));
    columns_.clear();
    for (std::size_t at = 0; (at = names.find_first_of("(,")) != names.npos;) {
      names.remove_prefix(at + 1);
      columns_.push_back(bare(names.substr(0, names.find_first_of(",)"))));
    }
    run_ = {};
    open('[');
    levels_.back().is_sql = true;
    return true;
  }

  void read_sign() {
    if (mark_size(rest_, {"::", "==", "!=", "<=", ">="}) > 0) return extend_run(take(2));
    const std::size_t naming = mark_size(rest_, {"=>", ":=", "<-", "=", ":"});
    if (naming > 0) return give_name(take(naming));
    // Quotes and brackets mean nothing after a backslash, or in a regular expression.
    std::size_t size = rest_.front() == '\\' ? 2 : 1;
    if (rest_.front() == '/' && is_in(previous_, "(,=:")) {
      size += Lines{rest_.substr(1, kShortText)}.pop().find('/') + 1;
    }
    extend_run(take(size));
  }

  void give_name(std::string_view sign) {
    Level& level = levels_.back();
    const std::string_view run = trim(std::exchange(run_, {}));
    const bool assigns = sign != ":" && sign != "=>";
    level.has_quoted_key = is_in(previous_, kQuotes) && level.last_node + 1 == nodes_.size() &&
                           nodes_.back().kind == Kind::string;
    if (level.has_quoted_key) {
      level.key = nodes_.back().text;
      nodes_.pop_back();
    } else if (assigns && level.is_after_colon) {
      level.key.remove_prefix(level.key.find_last_of(" .") + 1);
    } else {
      level.key = assigns || run.empty() ? level.last_word : bare_entry(run);
    }
    level.is_after_colon = sign == ":";
    if (assigns) nodes_[level.node].has_statements = true;
  }

  void read_string() {
    end_run();
    const bool is_triple = rest_.size() > 2 && rest_[1] == rest_[0] && rest_[2] == rest_[0];
    const std::string_view mark = rest_.substr(0, is_triple ? 3 : 1);
    const std::size_t line = lines_.number;
    rest_.remove_prefix(mark.size());
    for (std::size_t at = 0; at < rest_.size(); ++at) {
      const char c = rest_[at];
      if (c >= 'a') continue;
      if (c == '\\') ++at;
      if (is_line_end(c) && !is_triple && mark[0] != '`') break;
      if (c != mark[0] || (is_triple && !rest_.substr(at).starts_with(mark))) continue;
      // An apostrophe closes nothing in 'aujourd'hui', nor in SQL's 'aujourd''hui'.
      const char after = at + mark.size() < rest_.size() ? rest_[at + mark.size()] : ' ';
      if (c == '\'' && !is_triple && (after == c || is_name_byte(after))) {
        ++at;
        continue;
      }
      const std::string_view text = take(at);
      rest_.remove_prefix(mark.size() + (after == 's' ? 1 : 0));  // C++ has "chat"s.
      return add_string(text, line);
    }
    mark_broken(line);
  }

  // A string that the code splits, or that has several lines, is a list itself.
  void add_string(std::string_view text, std::size_t line) {
    std::string_view call = rest_.substr(0, rest_.starts_with('.') ? kShortText : 0);
    call.remove_prefix(mark_size(call, {".strip()", ".trim()"}));
    const bool is_split = call.starts_with(".split") || call.starts_with(".Split");
    if (!is_split && line == lines_.number) return add(Kind::string, text, line);
    call = call.substr(0, call.find(')'));
    const bool by_spaces = call.ends_with("split(") || call.find(" '") != call.npos ||
                           call.find(" \"") != call.npos || call.find("\\s") != call.npos;
    const std::string_view separators = !is_split ? "" : by_spaces ? " \t,;" : ",;|";
    open(is_split ? '[' : '(');
    nodes_.back().line = static_cast<std::uint32_t>(line);
    for (Lines inside{text, line}; !inside.done();) {
      std::string_view after = inside.rest;
      const auto ends_entry = [&](char c) { return is_line_end(c) || is_in(c, separators); };
      while (!after.empty() && !ends_entry(after[0]) && !after.starts_with("\\n"))
        after.remove_prefix(1);
      const std::string_view entry(inside.rest.begin(), after.begin());
      if (!trim(entry).empty()) add(Kind::string, entry, inside.number);
      inside.advance(entry.size() + (after.starts_with("\\n") ? 2 : 1));
    }
    close(true);
  }

  void open(char bracket) {
    if (std::ssize(levels_) > kJsonDepth) throw Error("list.too_deep", file_, kJsonDepth);
    const bool follows_word = std::ranges::any_of(trim(std::exchange(run_, {})), is_name_byte);
    add(Kind::container, follows_word ? levels_.back().last_word : "", lines_.number, bracket);
    levels_.push_back({.node = nodes_.size() - 1});
  }

  // Code around a list need not be understood, so a stray bracket is no error here.
  void close_bracket(char opening) {
    end_run();
    const auto matches = [&](const Level& level) { return nodes_[level.node].bracket == opening; };
    if (std::none_of(levels_.begin() + 1, levels_.end(), matches)) return;
    while (!matches(levels_.back())) close(false);
    close(true);
  }

  void close(bool is_whole) {
    if (!is_whole) mark_broken(lines_.number);
    const std::size_t index = levels_.back().node;
    nodes_[index].size = static_cast<std::uint32_t>(nodes_.size() - index);
    const Node node = nodes_[index];
    levels_.pop_back();
    if (levels_.empty()) return;
    mark_broken(node.broken_line);
    if (node.has_statements) nodes_[levels_.back().node].has_statements = true;
    if (node.size > 1) return;
    // Empty brackets count only as a value, as in {"chat": {}}, and not in `String[]` or `trim()`.
    nodes_.back().kind = Kind::nothing;
    if (!node.has_quoted_key || !node.text.empty()) nodes_.pop_back();
  }

  void mark_broken(std::size_t line) {
    std::uint32_t& first = nodes_[levels_.back().node].broken_line;
    if (first == 0) first = static_cast<std::uint32_t>(line);
  }

  Lines lines_;
  std::string_view& rest_ = lines_.rest;
  const std::string& file_;
  std::vector<Node> nodes_{Node{.kind = Kind::container, .bracket = '{'}};
  std::vector<Level> levels_{Level{}};
  std::vector<std::string_view> columns_;  // Of the last INSERT.
  std::string_view run_;
  char previous_ = 0;  // The first byte of the last token.
  bool starts_line_ = true;
};

}  // namespace

bool is_code(Lines lines) {
  constexpr std::size_t kBytes = 1 << 16;
  constexpr int kMostProse = 20;
  lines.rest = lines.rest.substr(0, kBytes);
  // Each line with the signs of code allows for one more without them.
  for (int words = 0, prose = 0, code = 0; words < 2 + code && prose < kMostProse + code;) {
    if (take_block(lines, "/*", "*/") || take_block(lines, R"(""")", R"(""")")) continue;
    if (lines.done()) break;
    const std::string_view line = content_of(lines.pop());
    if (line.empty() || line.starts_with("--")) continue;
    if (likely_word(line.substr(0, line.find_first_of(",;\t")), Alphabet())) {
      ++words;
    } else if (opens_code(line)) {
      return true;
    } else {
      ++(holds_any(line, "=(){};") ? code : prose);
    }
  }
  return false;
}

std::vector<Node> parse_code(Lines lines, const std::string& file) {
  return CodeParser(lines, file).parse();
}

Nodes children_of(const Node& container) {
  Nodes children;
  for (const Node* node = &container + 1; node < container.end(); node = node->end()) {
    children.push_back(node);
  }
  return children;
}

std::optional<std::string_view> pop_simple_string(Lines& lines) {
  const std::size_t blanks = lines.rest.find_first_not_of(" \t\r\n");
  if (blanks == lines.rest.npos || !is_in(lines.rest[blanks], "\"'")) return std::nullopt;
  const std::array end{lines.rest[blanks], ','};
  const std::string_view after = lines.rest.substr(blanks + 1);
  const auto stops = [&](char c) { return c == end[0] || c == ',' || is_line_end(c); };
  const std::string_view text(after.begin(), std::ranges::find_if(after, stops));
  if (!std::ranges::equal(after.substr(text.size(), 2), end) || text.ends_with('\\')) return {};
  lines.advance(blanks);
  lines.rest = after.substr(text.size() + end.size());
  return text;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find('\\')) != text.npos && at + 1 < text.size();) {
    const char kind = text[at + 1];
    plain += text.substr(0, at);
    text.remove_prefix(at + 2);
    if (kind != 'u' && kind != 'x') {
      plain += is_in(kind, "nrt") ? ' ' : kind;
      continue;
    }
    const std::string_view digits = text.substr(0, kind == 'u' ? 4 : 2);
    unsigned code = kReplacementCharacter;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
    text.remove_prefix(end - digits.data());
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;  // Never a letter of a word.
    append_utf8(plain, is_surrogate ? kReplacementCharacter : code);
  }
  plain += text;
  return plain;
}

}  // namespace motus::reader
