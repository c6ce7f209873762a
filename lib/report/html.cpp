#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "motus/catalogue.hpp"
#include "motus/messages.hpp"
#include "report/json.hpp"

namespace motus {
namespace {

constexpr std::string_view kPageHtml =
#include "page_html.inc"
    ;
constexpr std::string_view kPageCss =
#include "page_css.inc"
    ;
// An element each, so that a page that frames the report can allow each file by its hash.
constexpr std::string_view kPageScripts[] = {
#include "page_scripts.inc"
};

// The messages that the page shows.
// clang-format off
constexpr std::string_view kPageTexts[] = {
    "compare.gap", "compare.left_out", "compare.legend", "compare.quicker", "compare.slower",
    "compare.strategy", "eval.class", "eval.class_total", "eval.failures", "eval.guesses",
    "eval.loss_chance", "eval.lower_bound", "eval.mean", "eval.opener", "eval.over_tries",
    "eval.targets", "eval.total", "eval.weighted_mean",
    "eval.worst", "page.absent", "page.at_most", "page.back", "page.back_to",
    "page.bad_link", "page.branches", "page.colour_hint", "page.colours", "page.comparison",
    "page.comparison_note", "page.families", "page.families_note", "page.found", "page.guesses",
    "page.hardest", "page.heat", "page.heat_note", "page.heat_note_wordle", "page.histogram",
    "page.length", "page.letters", "page.lookup", "page.lost", "page.misplaced", "page.more",
    "page.no_such_verdict", "page.no_word", "page.not_found", "page.place", "page.placed",
    "page.play", "page.proof", "page.ranking_note", "page.restart", "page.show", "page.ties",
    "page.tree", "page.use_colours", "page.words", "solve.column.bits",
};
// clang-format on

// In preorder, with a space after each item. A node is the digits of the verdict that leads to it,
// as one number in base 36; `!` if its guess can be the target, or else `?`; and the guess. Any
// children follow, between `(` and `)`.
void append_compact_tree(std::string& out, const Node& node, const Alphabet& alphabet) {
  std::uint64_t verdict = 0;
  for (int i = 0; i < node.reached_by.size(); ++i) {
    verdict = 3 * verdict + static_cast<std::uint64_t>(node.reached_by[i]);
  }
  std::array<char, kMaxLength> digits{};
  out.append(digits.data(),
             std::to_chars(digits.data(), digits.data() + digits.size(), verdict, 36).ptr);
  out += node.wins ? '!' : '?';
  out += alphabet.spell(node.guess);
  out += ' ';
  if (node.children.empty()) return;
  out += "( ";
  for (const Node& child : node.children) append_compact_tree(out, child, alphabet);
  out += ") ";
}

// The rows of the comparison's table in the order shown, each with its index in the report.
report::Json comparison_rows(const Comparison& comparison, Language language) {
  const std::vector<VariantResult>& results = comparison.results;
  std::vector<std::size_t> order(results.size());
  std::iota(order.begin(), order.end(), 0);
  if (comparison.kind != Comparison::Kind::ranking) {
    std::ranges::sort(order, {}, [&](std::size_t index) { return results[index].rank; });
  }
  report::Json rows = report::Json::array();
  std::size_t first = 0;
  for (const std::size_t index : order) {
    if (results[index].rank == 1) first = index;
    rows.push_back({{"index", index},
                    {"gap", gap_of(results[index], results[first], language)},
                    {"claim", claim_of(results[index], language)}});
  }
  return rows;
}

std::string sources_line(const Evaluation& evaluation, const ReportSources& sources,
                         Language language) {
  const bool is_english = real_game_of(evaluation.lexicon) == RealGame::wordle;
  const std::string built_in =
      translate(language, is_english ? "page.built_in_english" : "page.built_in");
  const std::string targets = evaluation.lexicon.has_all_targets()
                                  ? translate(language, "page.all_guesses")
                                  : sources.targets.value_or(built_in);
  std::string line =
      translate(language, "page.sources", targets, sources.guesses.value_or(built_in));
  if (sources.tree) line += " " + translate(language, "page.tree_file", *sources.tree);
  return line;
}

// The characters that a reader may type for each letter, or for several such as OE, or for none.
// The page cannot call `Alphabet::encode`, so this is its table for the scripts that have accents.
report::Json typed_forms(const Alphabet& alphabet) {
  constexpr std::pair<char32_t, char32_t> kRanges[] = {{'!', 0x5EA}, {0x1E00, 0x1FFF}};
  std::map<std::string, std::string> forms;
  const auto add = [&](const std::string& typed) {
    const std::string codes = alphabet.encode(typed);
    if (!std::ranges::all_of(codes, [&](char code) { return alphabet.has(code); })) return;
    const std::string letters = alphabet.spell(codes);
    if (letters != typed && forms[letters].find(typed) == typed.npos) forms[letters] += typed;
  };
  for (const char letter : alphabet.letters()) add(alphabet.spell_in_lower_case({&letter, 1}));
  for (const auto& [first, last] : kRanges) {
    for (char32_t character = first; character <= last; ++character) {
      std::string typed;
      append_utf8(typed, character);
      add(typed);
    }
  }
  return forms;
}

// Inside a script element, where only `<` could end the text.
std::string page_data(const Evaluation& evaluation, const ReportSources& sources,
                      Language language) {
  using report::Json;
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  Json data{{"report", report::json_of(evaluation)},
            {"letters", alphabet.spell(alphabet.letters())},
            {"typed_forms", typed_forms(alphabet)},
            {"sources", sources_line(evaluation, sources, language)},
            {"claims", claims_of(evaluation, language)}};
  for (const std::string& left_out : left_out_of(evaluation, language))
    data["claims"].push_back(left_out);
  if (evaluation.comparison) data["rows"] = comparison_rows(*evaluation.comparison, language);
  for (const std::string_view key : kPageTexts) {
    const auto [forms, counted, form_by_count] = catalogue::template_of(language, key);
    data["texts"][std::string(key)] = Json::array({forms, counted, form_by_count});
  }
  for (const Plan& plan : evaluation.classes) {
    std::string tree;
    append_compact_tree(tree, plan.root, alphabet);
    data["trees"].push_back(std::move(tree));
  }
  std::string text;
  for (const char byte : report::text_of(data, -1)) {
    text += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  }
  return text;
}

}  // namespace

std::string to_html(const Evaluation& evaluation, Language language, const ReportSources& sources) {
  std::string scripts;
  for (const std::string_view script : kPageScripts) {
    // Only the pages, which import shared.js as a module, need its last line.
    const std::string_view plain = script.substr(0, script.find("\nexport {"));
    scripts.append("<script>").append(plain).append("</script>\n");
  }
  // Whatever a user wrote is in `data`, which the script only ever shows as text.
  const std::map<std::string_view, std::string> parts{
      {"language", std::string(name_of(language))},
      {"rules", std::string(name_of(evaluation.options.rules))},
      {"title", title_of(evaluation, language)},
      {"no_script", translate(language, "page.no_script")},
      {"style", std::string(kPageCss)},
      {"data", page_data(evaluation, sources, language)},
      {"scripts", scripts}};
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

bool is_html_report(std::string_view bytes) {
  const auto has = [&](std::string_view part) { return bytes.find(part) != bytes.npos; };
  return bytes.starts_with("<!DOCTYPE html>") && has(R"(<dl id="figures">)") &&
         has(R"(<ol id="hardest">)");
}

}  // namespace motus
