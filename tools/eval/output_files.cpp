#include "eval/output_files.hpp"

#include <filesystem>

#include "cli/messages.hpp"
#include "eval/request.hpp"
#include "motus/report.hpp"
#include "motus/tree_output.hpp"

namespace motus::tools {
namespace {

// Names only: a page gets shared, and a folder may name its owner.
ReportSources sources_of(const Arguments& arguments) {
  const auto name_of_file = [&](std::string_view option) -> std::optional<std::string> {
    const std::optional<std::string> path = arguments.text(option);
    if (!path) return std::nullopt;
    return display_name(std::filesystem::path(*path).filename());
  };
  return {name_of_file(arguments.has("targets") ? "targets" : "dict"),
          name_of_file(arguments.has("guesses") ? "guesses" : "dict"), name_of_file("verify")};
}

TreeFormat tree_format_of(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("tree-format");
  if (name == "lines") return TreeFormat::lines;
  return name == "selby" ? TreeFormat::selby : TreeFormat::json;
}

void require_page_replaceable(const std::string& path, const Arguments& arguments) {
  OutputRule rule{arguments.files({"html"}), arguments.has("force")};
  rule.inputs.insert(rule.inputs.end(), arguments.operands().begin(), arguments.operands().end());
  require_replaceable(path, rule, is_html_report);
}

}  // namespace

void check_output_files(const Arguments& arguments) {
  arguments.require(arguments.has("tree"), "--tree", {"tree-format"});
  for (const std::string_view output : {"tree", "checkpoint", "html"}) {
    const std::optional<std::string> path = arguments.text(output);
    if (!path) continue;
    if (path == "-") throw Error("eval.dash_for_file", output);
    for (const std::string_view other : {"checkpoint", "tree"}) {
      if (other != output && arguments.has(other) && is_same_file(*path, *arguments.text(other))) {
        throw Error("eval.same_file", output, other);
      }
    }
  }
  if (const auto path = arguments.text("html")) require_page_replaceable(*path, arguments);
}

void write_output_files(const Arguments& arguments, const Evaluation& evaluation) {
  if (const auto path = arguments.text("tree")) {
    save_tree(*path, evaluation, tree_format_of(arguments), controls_of(arguments));
  }
  if (const auto path = arguments.text("html")) {
    require_page_replaceable(*path, arguments);  // A file may have come there during the search.
    write_file(*path, to_html(evaluation, language(), sources_of(arguments)));
  }
}

}  // namespace motus::tools
