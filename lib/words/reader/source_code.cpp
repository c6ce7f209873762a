// Source code in any language, as its quoted strings, its numbers, its brackets and their names.
#include <algorithm>
#include <charconv>
#include <utility>

#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/named_lists.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kNearBytes = 1000;

bool is_name_byte(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_' || (c & 0x80); }

// Takes a comment that may run over several lines, or a docstring.
bool take_block(Lines& lines, std::string_view open, std::string_view close) {
  if (!lines.rest.starts_with(open)) return false;
  lines.advance(std::min(lines.rest.find(close, open.size()), lines.rest.size()) + close.size());
  return true;
}

bool starts_insert(std::string_view text) {
  return mark_size(text, {"INSERT", "insert"}) > 0 &&
         fold(trim(text.substr(6, 12))).starts_with("INTO");
}

// Code has a declaration or an opening bracket before any run of plain words. "[Animaux]" and
// `chat ("cat")` are lines of an ordinary list.
bool is_code(Lines lines) {
  lines.rest = lines.rest.substr(0, 1 << 16);
  // Each line with the signs of code allows for one more word, or ten more lines of other text.
  for (int doubt = 0; doubt < 20 && !lines.done();) {
    if (take_block(lines, "/*", "*/") || take_block(lines, R"(""")", R"(""")")) continue;
    const std::string_view line = content_of(lines.pop());
    std::string_view rest = line;
    if (likely_word(pop_piece(rest, ",;\t"), Alphabet())) {
      doubt += 10;
      continue;
    }
    const std::string_view head = trim(line.substr(0, line.find_first_of("\"'`\xE2")));
    const bool opens = !head.empty() && (is_in(head.back(), "[{(") || head.ends_with("=>")) &&
                       !head.ends_with(" (");
    const std::size_t equals = line.find_first_of("=,\"\t");
    const bool assigns = equals != line.npos && line[equals] == '=' &&
                         (holds_any(line.substr(equals), "[{\"`") || head.ends_with('(') ||
                          (head != line && head.ends_with('=')));
    if (opens || assigns || starts_insert(line) || (line.starts_with('{') && holds_any(line, ":")))
      return true;
    if (!line.empty() && !line.starts_with("--")) doubt += holds_any(line, "=(){};") ? -10 : 1;
  }
  return false;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find('\\')) != text.npos && at + 1 < text.size();) {
    const char kind = text[at + 1];
    plain += text.substr(0, at);
    text.remove_prefix(at + 2);
    if (kind != 'u' && kind != 'x') {
      plain += is_in(kind, "nr") ? '\n' : kind == 't' ? ' ' : kind;
      continue;
    }
    const std::string_view digits = text.substr(0, kind == 'u' ? 4 : 2);
    unsigned code = kReplacementCharacter;
    text.remove_prefix(std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr -
                       digits.data());
    append_utf8(plain, code >= 0xD800 && code < 0xE000 ? kReplacementCharacter : code);
  }
  return plain += text;
}

class SourceScanner {
 public:
  SourceScanner(Lines lines, NamedLists& lists) : lines_(lines), lists_(lists) {
    if (lines.starts_with_any("[{")) levels_[0].after = After::variable;
    while (!lines_.done()) read_token();
    while (levels_.size() > 1) close(levels_.back().closer == ';');
  }

 private:
  struct Level {
    char closer = 0;  // A semicolon, for the rows of an INSERT.
    std::size_t commas = 0;
    After after = After::comma;
    std::string name;       // For the next values.
    std::string_view word;  // The last one.
  };

  void read_token() {
    const char c = rest_.front();
    const bool divides = mark_size(rest_, {"//2", "// 2"}) > 0;  // In Python.
    if (c == ' ' || c == '\t' || c == '\xC2') return void(pop_character(rest_));
    if (is_line_end(c) || (!divides && mark_size(rest_, {"#", "//", "-- ", "```"}) > 0)) {
      lines_.pop();
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
      if (!rest_.empty() && is_ascii_letter(rest_[0]) && previous_ != '=') forget_name();
      return;
    }
    if (take_block(lines_, "/*", "*/")) return;
    if (const auto quote = closing_quote(rest_)) {
      read_string(*quote);
    } else if (is_name_byte(c) || (c == '-' && is_number(rest_.substr(0, 2)))) {
      read_word();
    } else {
      read_sign(c);
    }
    previous_ = c;
  }

  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    return lines_.advance(bytes), taken;
  }

  void forget_name() { levels_.back() = {levels_.back().closer, levels_.back().commas}; }

  // Makes a key of `text` if a colon or an arrow follows.
  bool take_key(std::string_view text) {
    const std::string_view next =
        rest_.substr(std::min(rest_.find_first_not_of(' '), rest_.size()));
    std::size_t size = mark_size(next, {"::", ":="}) > 0 ? 0 : mark_size(next, {":", "=>"});
    if (mark_size(next, {", List.of(", ", Arrays.asList("}) > 0) size = 1;  // In Java's Map.of.
    if (size == 0) return false;
    rest_ = next.substr(size);
    levels_.back().name = text;
    return levels_.back().after = After::key, true;
  }

  void add(std::string_view text, std::size_t line) {
    const Level& level = levels_.back();
    const bool has_column = levels_.size() > 2 && levels_.end()[-2].closer == ';' &&
                            level.commas + 1 < sql_names_.size();
    const bool is_alone = level.after == After::variable;
    if (is_alone) lists_.open(level.after, level.name, false, line);
    lists_.add(has_column ? sql_names_[level.commas + 1]
               : is_alone ? ""
                          : std::string_view(level.name),
               text, line);
    if (is_alone) lists_.close();
  }

  void read_word() {
    const bool is_figure = rest_[0] == '-' || is_digit(rest_[0]);
    const std::string head = starts_insert(rest_) ? in_lower_case(rest_.substr(0, kNearBytes)) : "";
    if (const std::size_t into = head.find("into"), end = head.find("values", into);
        end != head.npos) {
      if (levels_.back().closer == ';') close(true);
      sql_names_ = split_at(take(end + 6).substr(into + 4, end - into - 4), "(,)");
      for (std::string_view& name : sql_names_) name = bare_entry(name.substr(name.rfind('.') + 1));
      lists_.open(After::variable, sql_names_[0], true, lines_.number);
      return levels_.push_back({';'});
    }
    const auto goes_on = [&](char c) {
      return (is_name_byte(c) && c != '\xC2') || (is_figure && is_in(c, ".-"));
    };
    const std::string_view word =
        take(std::find_if_not(rest_.begin() + 1, rest_.end(), goes_on) - rest_.begin());
    levels_.back().word = word;
    if (take_key(word)) return;
    const std::string lower = in_lower_case(word.substr(0, 6));
    if (is_figure || lower == "none" || lower == "null") add(is_figure ? word : "", lines_.number);
    if (lower == "true" || lower == "false") add(lower == "true" ? kTick : kCross, lines_.number);
  }

  void read_sign(char c) {
    const std::size_t pair =
        mark_size(rest_, {"::", "==", "!=", "<=", ">=", "=>", "&'", ":=", "<-"});
    // Quotes and brackets mean nothing after a backslash, or in a regular expression.
    const bool is_pattern = c == '/' && is_in(previous_, "(,=:");
    const std::size_t pattern =
        is_pattern ? Lines{rest_.substr(1, kNearBytes)}.pop().find('/') + 1 : 0;
    const std::string_view sign = take((pair > 0 || c == '\\' ? 2 : 1) + pattern);
    Level& level = levels_.back();
    if (sign == "=" || sign == ":=" || sign == "<-") {
      if (level.after != After::key) level.name = level.word;  // Otherwise the word was a type.
      level.after = After::variable;
    } else if (const std::size_t bracket = std::string_view("[{(").find(c); bracket != sign.npos) {
      const bool is_call =
          level.after == After::comma && (levels_.size() == 1 || is_name_byte(previous_));
      lists_.open(is_call ? After::call : level.after, is_call ? level.word : level.name, c == '[',
                  lines_.number);
      levels_.push_back({"]})"[bracket]});
    } else if (c != '\0' &&
               std::ranges::count(levels_, c, &Level::closer) > 0) {  // A stray one is no error.
      while (levels_.back().closer != c) close(false);
      close(true);
    } else if (c == ';' || (c == ',' && levels_.size() > 1)) {  // Python has `mots = "a", "b"`.
      ++level.commas;
      forget_name();
    }
  }

  void read_string(std::string_view quote) {
    if (mark_size(rest_, {R"(""")", "'''"}) > 0) quote = rest_.substr(0, 3);
    const bool may_wrap = quote == "`" || quote.ends_with("\"\"") || quote.ends_with("''");
    const std::size_t line = lines_.number;
    rest_.remove_prefix(quote.size());
    std::size_t at = 0;
    for (; at < rest_.size() && (may_wrap || !is_line_end(rest_[at])); ++at) {
      const bool is_quote = rest_[at] == quote[0] && rest_.substr(at).starts_with(quote);
      // An apostrophe closes nothing in 'aujourd'hui', nor in SQL's 'aujourd''hui'.
      const bool is_inside = is_quote && quote == "'" && at + 1 < rest_.size() &&
                             (rest_[at + 1] == '\'' || is_name_byte(rest_[at + 1]));
      if (rest_[at] == '\\' || is_inside) ++at;
      if (!is_quote || is_inside) continue;
      const std::string text = unescaped(take(at));
      rest_.remove_prefix(quote.size());
      add_string(text, line);
      return quote.size() == 1 ? lists_.add_simple_strings(lines_, quote[0]) : void();
    }
    lists_.break_off(line);
    take(at);
  }

  // A string that the code splits, or that has several lines, is a list itself.
  void add_string(std::string_view text, std::size_t line) {
    const std::string_view call =
        rest_.substr(mark_size(rest_, {".strip()", ".trim()"}), kNearBytes);
    const bool is_split = mark_size(call, {".split", ".Split"}) > 0;
    if (!is_split && line == lines_.number) return take_key(text) ? void() : add(text, line);
    const std::string_view by = call.substr(0, call.find(')'));
    const std::string_view separators = !is_split ? ""
                                        : by.ends_with('(') || holds_any(by.substr(6), " s")
                                            ? " \t,;"
                                            : ",;|";
    const Level& level = levels_.back();
    lists_.open(level.after == After::comma ? After::call : level.after, level.name, is_split,
                line);
    for (Lines inside{text, line}; !inside.done();) {
      const std::size_t number = std::min(inside.number, lines_.number);
      for (std::string_view rest = inside.pop(); !rest.empty();)
        lists_.add({}, pop_piece(rest, separators), number);
    }
    lists_.close();
    forget_name();
  }

  void close(bool is_whole) {
    if (!is_whole) lists_.break_off(lines_.number);
    lists_.close();
    levels_.pop_back();
  }

  Lines lines_;
  std::string_view& rest_ = lines_.rest;
  NamedLists& lists_;
  std::vector<Level> levels_{Level{}};
  std::vector<std::string_view> sql_names_;  // The table of the last INSERT, then its columns.
  char previous_ = 0;                        // The first byte of the last token.
};

}  // namespace

bool read_source_code(Lines lines, Collector& collector) {
  if (!is_code(lines)) return false;
  NamedLists lists(collector);
  const SourceScanner scanner(lines, lists);
  lists.read_chosen(!lines.starts_with_any("[{"));
  return true;
}

}  // namespace motus::reader
