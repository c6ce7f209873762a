#include <algorithm>
#include <array>

#include "motus/teach/grader/answer_key.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

constexpr std::size_t kLineWidth = 90;

// Each ends in the key that it explains, and then in the value if it explains that one alone.
constexpr auto kComments = std::to_array<std::string_view>(
    {"comment.game.motus",     "comment.game.wordle", "comment.length",
     "comment.tries",          "comment.case.upper",  "comment.case.lower",
     "comment.repeats",        "comment.words",       "comment.word_file",
     "comment.files",          "comment.notation",    "comment.display",
     "comment.checks",         "comment.any_case",    "comment.won",
     "comment.lost",           "comment.shows",       "comment.opening",
     "comment.reveals",        "comment.asks_secret", "comment.fill",
     "comment.prints",         "comment.in_place",    "comment.negated",
     "comment.role.verdict",   "comment.role.count",  "comment.role.valid",
     "comment.role.ask",       "comment.role.show",   "comment.role.mask",
     "comment.role.reveal",    "comment.role.won",    "comment.role.contains",
     "comment.role.positions", "comment.role.copies", "comment.role.misses",
     "comment.role.score",     "comment.role.choose", "comment.role.load",
     "comment.role.round"});

// JSON's strings and numbers are also TOML's.
std::string toml_of(const Value& value) {
  if (value.is_number_float() && value == static_cast<long>(value.get<double>())) {
    return std::to_string(static_cast<long>(value.get<double>()));
  }
  if (!value.is_structured()) return filled(value.dump(), "\x7f", "\\u007f");
  Strings parts;
  for (const auto& item : value.items()) {
    parts.push_back((value.is_object() ? item.key() + " = " : "") + toml_of(item.value()));
  }
  return value.is_object() ? "{ " + join(parts, ", ") + " }" : "[" + join(parts, ", ") + "]";
}

std::string wrapped_list(const Value& items) {
  Strings lines{" "};
  for (const Value& item : items) {
    if (lines.back().size() + toml_of(item).size() > kLineWidth) lines.emplace_back(" ");
    lines.back() += " " + toml_of(item) + ",";
  }
  return "[\n" + join(lines, "\n") + "\n]";
}

std::string as_comment(const std::string& text) {
  std::string lines;
  for (const std::string_view line : split_lines(text))
    lines.append("# ").append(line).append("\n");
  return lines;
}

// A comment goes beside a short line, and above a long one.
std::string lines_of(const Value& table, const Wording& comment) {
  constexpr std::size_t kCommentColumn = 24;
  std::string text;
  for (const auto& [key, value] : table.items()) {
    if (key == "example") continue;
    std::string line = key + " = " + toml_of(value);
    if (value.is_array() && line.size() > kLineWidth) line = key + " = " + wrapped_list(value);
    const std::string general = "comment." + key;
    const auto found = std::ranges::find_if(kComments, [&](std::string_view one) {
      return one == general ||
             (value.is_string() && one == general + "." + value.get<std::string>());
    });
    const std::string said =
        found == kComments.end() ? "" : as_comment(comment({std::string(*found)}));
    if (!said.empty() && line.size() < kCommentColumn && split_lines(said).size() == 1) {
      line.resize(kCommentColumn, ' ');
      text += line + said;
    } else {
      text += said + line + "\n";
    }
  }
  return text;
}

}  // namespace

std::string assignment_text(const KeyReading& reading, const Wording& comment) {
  std::string text = as_comment(comment({"comment.heading"})) + lines_of(reading.settings, comment);
  for (const KeyReading::Function& function : reading.functions) {
    const std::string signature = function.name + "(" + join(function.parameters, ", ") + ")";
    const std::string start = "[[function]]\nname = " + toml_of(function.name) + "\n";
    if (function.keys.is_null()) {
      text +=
          "\n" + as_comment(comment({"comment.unknown", {signature}}) + "\n" + start +
                            "points = 2\n[[function.example]]\narguments = [...]\nresult = ...");
      continue;
    }
    text += "\n" + as_comment(signature) + start + lines_of(function.keys, comment);
    for (const Value& example : function.keys.value("example", Value::array())) {
      text +=
          "[[function.example]]\n" + lines_of(example, [](const Remark&) { return std::string(); });
    }
  }
  return text;
}

}  // namespace motus::teach
