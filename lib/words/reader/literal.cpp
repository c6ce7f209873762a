#include "words/reader/literal.hpp"

#include <algorithm>
#include <vector>

#include "support/text.hpp"
#include "words/reader/containers.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kDeclarationBytes = 200;

struct Declaration {
  std::string_view name;  // Empty where the literal stands alone.
  std::size_t size;       // Up to the opening bracket or quote.
};

// "[Animaux]" and "(suite)" are lines of an ordinary list.
bool opens_literal(std::string_view text) {
  if (text.find_first_of("[{(") != 0) return false;
  const std::string_view inside = trim(text.substr(1));
  if (inside.empty() || opening_quotes(inside) || inside.find_first_of("[]{}(#") == 0) return true;
  return text.front() != '(' && inside.find_first_of(",:'") < inside.find_first_of("]}");
}

// `const mots: list[str] ` gives "mots".
std::string_view declared_name(std::string_view left) {
  const std::vector<std::string_view> tokens = split_on_spaces(left.substr(0, left.find(':')));
  return tokens.empty() ? std::string_view() : tokens.back();
}

std::optional<Declaration> declaration_at(std::string_view text) {
  const std::string_view line = Lines{text.substr(0, kDeclarationBytes)}.pop();
  const std::string_view content = trim(line);
  if (starts_comment(content)) return std::nullopt;
  if (opens_literal(content)) return Declaration{{}, line.find(content.front())};
  const std::size_t equals = line.find_first_of("=\"'#;\t,");
  if (equals == line.npos || line[equals] != '=') return std::nullopt;
  std::string_view value = trim(line.substr(equals + 1));
  for (const std::string_view call : {"set(", "frozenset(", "list(", "tuple(", "sorted("}) {
    if (value.starts_with(call)) value.remove_prefix(call.size());
  }
  if (value.find_first_of("[{(\"'") != 0) return std::nullopt;
  return Declaration{declared_name(line.substr(0, equals)),
                     static_cast<std::size_t>(value.data() - line.data())};
}

// mots = "chat chien".split()
void add_split_string(const Item& item, std::string_view call, Collector& collector) {
  const bool by_spaces = call.starts_with(".split()") || call.substr(0, 10).ends_with(R"(" ")") ||
                         call.substr(0, 10).ends_with("' '");
  const std::string_view separators = by_spaces ? " \t" : ",;";
  for (Lines lines{item.text, item.line}; !lines.done();) {
    const std::size_t number = lines.number;
    for (std::string_view rest = lines.pop(); !rest.empty();) {
      const std::string_view entry = rest.substr(0, rest.find_first_of(separators));
      collector.add(entry, number);
      rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
    }
  }
}

// JSON Lines: a second object follows the first, or the only one is a record.
bool is_sequence_of_objects(const Lines& lines, const std::string& file) {
  if (!lines.rest.starts_with('{')) return false;
  LiteralScanner scanner(lines, file);
  Item item;
  scanner.next(item);
  bool is_record = false;
  while (scanner.next(item)) {
    if (item.is_container()) scanner.leave();
    is_record |= item.kind == Item::Kind::string && item.key && heads_words(*item.key);
  }
  const std::string_view after = trim(scanner.position().rest.substr(0, kDeclarationBytes));
  return after.starts_with('{') || (after.empty() && is_record);
}

void pass_over_code(Lines& lines, Collector& collector) {
  const std::size_t number = lines.number;
  const std::string_view code = content_of(lines.pop());
  if (code.find_first_not_of(";,) ") != code.npos) collector.add_title(code, number);
}

}  // namespace

bool is_literal(Lines lines) {
  constexpr std::size_t kBytes = 1 << 14;
  constexpr int kMostOtherLines = 20;
  lines.rest = lines.rest.substr(0, kBytes);
  int words = 0;
  for (int others = 0; others < kMostOtherLines && words < 2 && !lines.done();) {
    if (declaration_at(lines.rest)) return true;
    const std::string_view line = content_of(lines.pop());
    if (!line.empty()) ++others;
    if (word_of(line.substr(0, line.find_first_of(",;\t")))) ++words;
  }
  return false;
}

void read_literal(Lines lines, const std::string& column, Collector& collector) {
  // Where nothing is quoted, as in [chat, chien], names can only be words.
  const bool names_are_words = lines.rest.find('"') == std::string_view::npos &&
                               std::ranges::count(lines.rest, '\'') < 2 &&
                               lines.rest.find('=') == lines.rest.rfind('=');
  ContainerReader reader(collector, names_are_words);
  std::vector<Group> groups;
  while (!lines.done()) {
    const std::optional<Declaration> declaration = declaration_at(lines.rest);
    if (!declaration) {
      pass_over_code(lines, collector);
      continue;
    }
    Lines statement = lines;
    lines.rest.remove_prefix(declaration->size);
    LiteralScanner scanner(lines, collector.name());
    if (groups.empty() && is_sequence_of_objects(lines, collector.name())) {
      reader.read(scanner, column);
      return;
    }
    Item item;
    scanner.next(item);
    if (item.is_container()) {
      reader.add_group(groups, std::string(declaration->name), scanner);
      scanner.leave();
    }
    lines = scanner.position();
    if (item.is_container()) continue;
    if (lines.rest.starts_with(".split")) {
      add_split_string(item, lines.rest, collector);
    } else {
      pass_over_code(statement, collector);
    }
    lines.pop();
  }
  reader.read_groups(groups, column);
}

}  // namespace motus::reader
