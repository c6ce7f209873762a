#include "motus/teach/documents/key_text.hpp"

#include <algorithm>
#include <cmath>

#include "motus/error.hpp"
#include "motus/teach/classroom/provided.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

constexpr std::size_t kLineWidth = 96;

// JSON's strings and numbers are also TOML's.
std::string toml_of(const Value& value) {
  if (value.is_number_float() && value == std::lround(value.get<double>())) {
    return std::to_string(std::lround(value.get<double>()));
  }
  if (!value.is_structured()) {
    return filled(value.dump(-1, ' ', false, Json::error_handler_t::replace), "\x7f", "\\u007f");
  }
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

// As it is written, where TOML allows.
std::string long_text(const std::string& text) {
  const std::string plain = filled(filled(text, "\r\n", "\n"), "\r", "\n");
  const bool has_codes = std::ranges::any_of(plain, [](unsigned char code) {
    return (code < ' ' && code != '\n' && code != '\t') || code == 0x7f;
  });
  if (has_codes) return toml_of(plain);
  const std::string quotes(3, '\'');
  if (plain.find(quotes) == plain.npos) return quotes + "\n" + plain + quotes;
  return "\"\"\"\n" + filled(filled(plain, "\\", "\\\\"), R"(""")", R"(""\")") + R"(""")";
}

std::string as_comment(const std::string& text) {
  std::string lines;
  for (const std::string_view line : split_lines(text))
    lines.append("# ").append(printable(line)).append("\n");
  return lines;
}

std::string rules_text(const Json& rules, Language in) {
  constexpr std::size_t kCommentColumn = 20;
  if (rules.empty() || rules == Json::array({"plain"})) return {};
  std::string text = "rules = [\n";
  for (const std::string_view rule : kKeyRules) {
    const Json name = std::string(rule.substr(rule.find('.') + 1));
    if (std::find(rules.begin(), rules.end(), name) == rules.end()) continue;
    std::string line = "  " + toml_of(name) + ",";
    line.resize(kCommentColumn, ' ');
    text += line + as_comment(translate(in, rule));
  }
  return text + "]\n";
}

std::string function_text(const Json& task, bool is_provided, Language in) {
  const Json& cases = task.at("cases");
  const std::string signature = task.at("signature");
  std::string about = translate(in, "comment.by_hand", signature);
  if (!cases.empty()) {
    about = translate(in, task.at("function") == "__main__" ? "comment.script" : "comment.cases",
                      signature, cases.size());
  }
  if (!cases.empty() && cases[0].at("shown").contains("result") && !cases[0].contains("turns")) {
    const Json& shown = cases[0]["shown"];
    about += "\n" +
             shorten(shown.at("call").get<std::string>() + " → " + python_literal(shown["result"]),
                     kLineWidth);
  }
  std::string text = "\n" + as_comment(about) +
                     "[[function]]\nname = " + toml_of(task.at("function")) +
                     "\npoints = " + (is_provided ? "0" : toml_of(task.at("points"))) + "\n" +
                     rules_text(task.at("rules"), in);
  const Json& added = task.at("added");
  if (added.empty()) return text;
  text += as_comment(translate(in, "comment.added")) + "case = [\n";
  for (const Json& item : added) text += "  " + toml_of(item) + ",\n";
  return text + "]\n";
}

}  // namespace

std::string key_assignment_text(const AnswerKey& key, const Json& draft,
                                const std::string& skeleton, Language in) {
  const Strings provided = provided_functions(key.program().content, skeleton);
  std::string text = as_comment(translate(in, "comment.heading"));
  bool has_points = false;
  for (const Json& task : draft.at("tasks")) {
    const bool is_provided =
        std::ranges::count(provided, task.at("function").get<std::string>()) > 0;
    has_points = has_points || !is_provided;
    text += function_text(task, is_provided, in);
  }
  if (!has_points) throw Error("key.all_provided");
  text += "\n" + as_comment(translate(in, "comment.key")) +
          "[key]\nname = " + toml_of(key.program().name) +
          "\nsource = " + long_text(key.program().content) + "\n";
  const Json& files = draft.at("files");
  if (!files.empty()) text += "\n" + as_comment(translate(in, "comment.files")) + "[key.files]\n";
  for (const auto& file : files.items()) {
    const Json& content = file.value();
    text += toml_of(file.key()) + " = " +
            (content.is_array() ? wrapped_list(content) : long_text(content)) + "\n";
  }
  return text;
}

Strings key_notes(const Json& reply, Language in) {
  Strings notes;
  for (const Json& task : reply.value("tasks", Json::array())) {
    for (const Remark& note : key_rule_notes(task, in)) notes.push_back(remark_text(note, in));
  }
  for (const Json& note : reply.value("notes", Json::array()))
    notes.push_back(remark_text(read_remark(note), in));
  return notes;
}

}  // namespace motus::teach
