#include "eval/output_files.hpp"

#include <filesystem>

#include "analysis/digest.hpp"
#include "analysis/tree_file.hpp"
#include "eval/html_report.hpp"

namespace motus::tools {
namespace {

bool name_one_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::exists(a, ignored))
    return fs::is_regular_file(a, ignored) && fs::equivalent(a, b, ignored);
  return fs::weakly_canonical(fs::absolute(a, ignored), ignored) ==
         fs::weakly_canonical(fs::absolute(b, ignored), ignored);
}

std::string tree_as_json(const Evaluation& evaluation) {
  const Settings& settings = evaluation.settings;
  std::vector<ClassKey> classes;
  classes.reserve(evaluation.plans.classes.size());
  for (const Plan& plan : evaluation.plans.classes) classes.push_back(plan.key);
  return write_json_tree(evaluation.plans,
                         {settings.rules, settings.hard, evaluation.all_targets, settings.tries,
                          digest_of(evaluation.lexicon, settings, classes)});
}

}  // namespace

void check_output_files(const Arguments& arguments) {
  arguments.require(arguments.has("tree"), "--tree", {"tree-format"});
  for (const std::string_view output : {"tree", "checkpoint", "html"}) {
    const std::optional<std::string> path = arguments.text(output);
    if (!path) continue;
    if (path == "-") throw Error("eval.dash_for_file", output);
    for (const std::string_view other :
         {"dict", "targets", "guesses", "verify", "checkpoint", "tree"}) {
      if (other != output && arguments.has(other) && name_one_file(*path, *arguments.text(other))) {
        throw Error("eval.same_file", output, other);
      }
    }
    require_writable(*path);
  }
}

void write_tree(const Arguments& arguments, const Evaluation& evaluation) {
  const std::optional<std::string> path = arguments.text("tree");
  if (!path) return;
  const std::optional<std::string> format = arguments.text("tree-format");
  write_file(*path, format == "lines"   ? write_tree_lines(evaluation.plans)
                    : format == "selby" ? write_selby_tree(evaluation.plans)
                                        : tree_as_json(evaluation));
}

void write_html(const Arguments& arguments, const Evaluation& evaluation) {
  if (const auto path = arguments.text("html")) write_file(*path, html_page(arguments, evaluation));
}

}  // namespace motus::tools
