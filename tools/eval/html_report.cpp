#include "eval/html_report.hpp"

#include <filesystem>
#include <map>

#include "common/messages.hpp"
#include "eval/json_report.hpp"
#include "eval/report.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

constexpr std::string_view kPageHtml =
#include "page_html.inc"
    ;
constexpr std::string_view kPageCss =
#include "page_css.inc"
    ;
constexpr std::string_view kPageScript =
#include "page_common.inc"
#include "page_explorer.inc"
#include "page_summary.inc"
    ;

// The messages that the page shows, each with `#` for its one value.
constexpr std::string_view kPageTexts[] = {
    "contest.bound",      "contest.legend",     "contest.proven",    "contest.quicker",
    "contest.slower",     "contest.strategy",   "eval.class",        "eval.class_total",
    "eval.failures",      "eval.guesses",       "eval.lower_bound",  "eval.mean",
    "eval.opener",        "eval.over_tries",    "eval.targets",      "eval.total",
    "eval.weighted_mean", "eval.worst",         "page.absent",       "page.at_most",
    "page.back",          "page.branches",      "page.comparison",   "page.comparison_note",
    "page.families",      "page.families_note", "page.found",        "page.guesses",
    "page.hardest",       "page.heat",          "page.heat_note",    "page.histogram",
    "page.letters",       "page.lookup",        "page.misplaced",    "page.more",
    "page.not_found",     "page.placed",        "page.play",         "page.show",
    "page.tree",          "page.words",         "solve.column.bits", "solve.proven"};

// In preorder: the guess, in capitals if it can be the target, then any children in parentheses.
// The page works the verdicts out again.
void append_compact_tree(std::string& out, const Node& node) {
  for (const char letter : node.guess) {
    out += node.wins ? letter : static_cast<char>(letter - 'A' + 'a');
  }
  if (node.children.empty()) return;
  out += '(';
  for (const Node& child : node.children) append_compact_tree(out, child);
  out += ')';
}

// Names only: a page gets shared, and a folder may name its owner.
std::string sources_line(const Arguments& arguments, const Evaluation& evaluation) {
  const auto name_for = [&](std::string_view option) {
    const auto path = arguments.has(option) ? arguments.text(option) : arguments.text("dict");
    if (!path) return tr("page.built_in");
    return display_name(std::filesystem::path(*path).filename());
  };
  std::string line =
      tr("page.sources", evaluation.all_targets ? tr("page.all_guesses") : name_for("targets"),
         name_for("guesses"));
  if (arguments.has("verify")) line += " " + tr("page.tree_file", name_for("verify"));
  return line;
}

// Inside a script element, where only `<` could end the text.
std::string page_data(const Arguments& arguments, const Evaluation& evaluation) {
  Json data{{"report", json_of(evaluation)}, {"sources", sources_line(arguments, evaluation)}};
  for (const std::string_view key : kPageTexts) {
    // The singular, then the plural.
    data["texts"][std::string(key)] = Json::array({tr(key, 1), tr(key, "#")});
  }
  for (const Plan& plan : evaluation.plans.classes) {
    std::string tree;
    append_compact_tree(tree, plan.root);
    data["trees"].push_back(std::move(tree));
  }
  std::string text;
  for (const char byte : data.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    text += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  }
  return text;
}

}  // namespace

std::string html_page(const Arguments& arguments, const Evaluation& evaluation) {
  // Whatever a user wrote is in `data`, which the script only ever shows as text.
  const std::map<std::string_view, std::string> parts{
      {"language", language() == Language::french ? "fr" : "en"},
      {"title", title_of(evaluation)},
      {"no_script", tr("page.no_script")},
      {"style", std::string(kPageCss)},
      {"data", page_data(arguments, evaluation)},
      {"script", std::string(kPageScript)}};
  std::string page;
  std::string_view rest = kPageHtml;
  for (std::size_t open = 0; (open = rest.find("{{")) != rest.npos;) {
    const std::size_t close = rest.find("}}", open);
    page += rest.substr(0, open);
    page += parts.at(rest.substr(open + 2, close - open - 2));
    rest.remove_prefix(close + 2);
  }
  return page += rest;
}

}  // namespace motus::tools
