// Source code in any language, as its quoted strings, its numbers, its brackets and their names.
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/named_lists.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kNearBytes = 1000;

bool is_name_byte(char c) {
  return is_ascii_letter(c) || is_digit(c) || c == '_' || ((c & 0x80) != 0 && c != '\xC2');
}

// Takes a comment that may run over several lines, or a docstring.
bool take_block(Lines& lines, std::string_view open, std::string_view close) {
  if (!lines.rest.starts_with(open)) return false;
  lines.take(std::min(lines.rest.find(close, open.size()), lines.rest.size()) + close.size());
  return true;
}

bool starts_insert(std::string_view text) {
  return mark_size(text, {"INSERT", "insert"}) > 0 &&
         fold(trim(text.substr(6, 12))).starts_with("INTO");
}

// Code has a declaration or an opening bracket before any run of plain words. "[Animaux]" and
// `chat ("cat")` are lines of an ordinary list.
bool is_code(Lines lines) {
  lines.rest = lines.rest.substr(0, kSampleBytes);
  // Each line with the signs of code allows for one more word, or ten more lines of other text.
  for (int doubt = 0; doubt < 20 && !lines.done();) {
    if (take_block(lines, "/*", "*/") || take_block(lines, R"(""")", R"(""")")) continue;
    const std::string_view line = content_of(lines.pop());
    if (likely_word(line.substr(0, line.find_first_of(",;\t")), Alphabet())) {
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
    const bool nests = line.starts_with('{') && holds_any(line, ":");
    if (opens || assigns || nests || starts_insert(line)) return true;
    if (!line.empty() && !line.starts_with("--")) doubt += holds_any(line, "=(){};") ? -10 : 1;
  }
  return false;
}

// The escapes of JSON, and two more. Any other stays, and its entry is skipped.
std::string unescaped(std::string text) {
  if (text.find('\\') == text.npos) return text;
  boost::replace_all(text, "\\'", "'");
  boost::replace_all(text, "\\x", "\\u00");
  const auto parsed = nlohmann::json::parse('"' + text + '"', nullptr, false);
  return parsed.is_string() ? parsed.get<std::string>() : text;
}

class SourceScanner {
 public:
  SourceScanner(Lines lines, NamedLists& lists) : lines_(lines), lists_(lists) {}

  void read_all() {
    while (!lines_.done()) read_token();
    while (!closers_.empty()) close(closers_.back() == ';');
  }

 private:
  void read_token() {
    const char c = rest_.front();
    if (c == ' ' || c == '\t' || c == '\xC2') return void(pop_character(rest_));
    const bool divides = mark_size(rest_, {"//2", "// 2"}) > 0;  // In Python.
    if (is_line_end(c) || (!divides && mark_size(rest_, {"#", "//", "-- ", "```"}) > 0)) {
      lines_.pop();
      lines_.take(rest_.find_first_not_of(" \t"));
      const bool is_statement = !rest_.empty() && is_ascii_letter(rest_[0]) && previous_ != '=';
      return is_statement ? lists_.name_next(After::comma) : void();
    }
    if (take_block(lines_, "/*", "*/")) return;
    if (const auto quote = closing_quote(rest_)) {
      read_string(mark_size(rest_, {R"(""")", "'''"}) > 0 ? rest_.substr(0, 3) : *quote);
    } else if (is_name_byte(c) || (c == '-' && is_number(rest_.substr(0, 2)))) {
      if (!take_insert()) read_word();
    } else {
      read_sign(c);
    }
    previous_ = c;
  }

  // The rows of an INSERT are a list that its semicolon closes.
  bool take_insert() {
    const std::string head = starts_insert(rest_) ? in_lower_case(rest_.substr(0, kNearBytes)) : "";
    const std::size_t into = head.find("into"), end = head.find("values", into);
    if (end == head.npos) return false;
    if (closers_.ends_with(';')) close(true);
    auto names = split_at(lines_.take(end + 6).substr(into + 4, end - into - 4), "(,)");
    for (std::string_view& name : names) name = bare_entry(name.substr(name.rfind('.') + 1));
    lists_.name_next(After::variable, names[0]);
    open(';');
    if (names.size() > 2) lists_.current().headings.assign(names.begin() + 1, names.end() - 1);
    return true;
  }

  // Makes a key of `text` if a colon or an arrow follows, or a list in Java's Map.of.
  bool take_key(std::string_view text) {
    lines_.take(rest_.find_first_not_of(' '));
    const bool is_java = mark_size(rest_, {", List.of(", ", Arrays.asList("}) > 0;
    const std::size_t size = is_java ? 1 : mark_size(rest_, {":", "=>"});
    if (size == 0 || mark_size(rest_, {"::", ":="}) > 0) return false;
    lines_.take(size);
    lists_.name_next(After::key, text);
    return true;
  }

  void read_word() {
    const bool is_figure = rest_[0] == '-' || is_digit(rest_[0]);
    const auto goes_on = [&](char c) { return is_name_byte(c) || (is_figure && is_in(c, ".-")); };
    const auto end = std::find_if_not(rest_.begin() + 1, rest_.end(), goes_on);
    const std::string_view word = words_.back() = lines_.take(end - rest_.begin());
    if (take_key(word)) return;
    const std::string lower = in_lower_case(word.substr(0, 6));
    if (is_figure || lower == "none" || lower == "null")
      lists_.add(is_figure ? word : "", lines_.number);
    if (lower == "true" || lower == "false")
      lists_.add(lower == "true" ? kTick : kCross, lines_.number);
  }

  void read_sign(char c) {
    std::size_t size = mark_size(rest_, {"::", "==", "!=", "<=", ">=", "=>", "&'", ":=", "<-"});
    // Quotes and brackets mean nothing after a backslash, or in a regular expression.
    if (c == '\\') size = 2;
    if (c == '/' && is_in(previous_, "(,=:"))
      size = Lines{rest_.substr(1, kNearBytes)}.pop().find('/') + 2;
    const std::string_view sign = lines_.take(std::max<std::size_t>(size, 1));
    NamedList& list = lists_.current();
    if (sign == "=" || sign == ":=" || sign == "<-") {
      // In `mots: list = ...` the last word is a type.
      lists_.name_next(After::variable, list.next == After::key ? list.next_name : words_.back());
    } else if (is_in(c, "[{(")) {
      if (closers_.empty() || is_name_byte(previous_)) name_by_call();
      open(c == '[' ? ']' : c == '{' ? '}' : ')');
    } else if (is_in(c, closers_)) {  // A stray one is no error.
      while (closers_.back() != c) close(false);
      close(true);
    }
    // Outside brackets, Python has `mots = "a", "b"`.
    if (c == ';' || (c == ',' && !closers_.empty())) lists_.name_next(After::comma);
  }

  void read_string(std::string_view quote) {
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
      const std::string text = unescaped(std::string(lines_.take(at)));
      rest_.remove_prefix(quote.size());
      add_string(text, line);
      return quote.size() == 1 ? lists_.add_simple_strings(lines_, quote[0]) : void();
    }
    lists_.break_off(line);
    lines_.take(at);
  }

  // A string that the code splits, or that has several lines, is a list itself.
  void add_string(std::string_view text, std::size_t line) {
    const auto call = rest_.substr(mark_size(rest_, {".strip()", ".trim()"}), kNearBytes);
    const bool is_split = mark_size(call, {".split", ".Split"}) > 0;
    if (!is_split && line == lines_.number) return take_key(text) ? void() : lists_.add(text, line);
    const std::string_view by = is_split ? call.substr(6, call.find(')') - 6) : "";
    const bool is_by_spaces = by.ends_with('(') || holds_any(by, " s");
    name_by_call();
    lists_.open(is_split, line);
    for (Lines inside{text, line}; !inside.done();) {
      const std::size_t number = std::min(inside.number, lines_.number);
      for (std::string_view rest = inside.pop(); !rest.empty();)
        lists_.add(pop_piece(rest, is_by_spaces ? " \t,;" : is_split ? ",;|" : ""), number);
    }
    lists_.close();
    lists_.name_next(After::comma);
  }

  // Outside any variable, what follows is named by the word before it.
  void name_by_call() {
    if (lists_.current().next == After::comma && !lists_.current().is_named)
      lists_.name_next(After::call, words_.back());
  }

  void open(char closer) {
    lists_.open(closer == ']' || closer == ';', lines_.number);
    closers_ += closer;
    words_.emplace_back();
  }

  void close(bool is_whole) {
    if (!is_whole) lists_.break_off(lines_.number);
    lists_.close();
    closers_.pop_back();
    words_.pop_back();
  }

  Lines lines_;
  std::string_view& rest_ = lines_.rest;
  NamedLists& lists_;
  std::string closers_;                     // Of the brackets that are open.
  std::vector<std::string_view> words_{1};  // The last one, outside them and then in each.
  char previous_ = 0;                       // The first byte of the last token.
};

}  // namespace

bool read_source_code(Lines lines, Collector& collector) {
  if (!is_code(lines)) return false;
  NamedLists lists(lines, collector);
  SourceScanner(lines, lists).read_all();
  lists.read_chosen();
  return true;
}

}  // namespace motus::reader
