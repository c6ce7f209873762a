// analyse/types.ts has the forms.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/files.hpp"
#include "motus/report.hpp"
#include "web/motus/calls/analyse_lists.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {
namespace {

// The module's whole memory is at most 2 GiB, and a phone gives less.
constexpr std::size_t kSearchBytes = 768 * kMebibyte;

struct Analysis {
  Evaluation evaluation;
  ReportSources sources;
};

// Kept for the calls that follow an analysis: its report in each language, and its tree.
std::optional<Analysis>& last_analysis() {
  static std::optional<Analysis> analysis;
  return analysis;
}

Strategy strategy_of(const Json& name) { return strategy_named(name.get<std::string>()).value(); }

Options analysed_options(const Json& request) {
  Options options{.rules = request.at("rules") == "wordle" ? Rules::wordle : Rules::motus,
                  .prior = request.at("weighted").get<bool>() ? Prior::frequency : Prior::uniform};
  for (const HardModeInfo& info : hard_modes()) {
    if (request.at("hardMode") == name_of(info.mode)) options.hard_mode = info.mode;
  }
  return options;
}

bool has_built_in_words(std::string_view alphabet) {
  try {
    return Lexicon(std::nullopt, std::nullopt, Alphabet::named(alphabet)).alphabet().is_a_to_z();
  } catch (const Error&) {
    return false;
  }
}

Json catalogue_call(const Json& request) {
  const auto entry = [&](const auto& info) {
    return Json{{"name", info.name}, {"summary", translate(language_of(request), info.summary)}};
  };
  Json json{{"defaultTries", kDefaultTries},
            {"maxTries", kMaxTries},
            {"maxListBytes", limits::kListBytes},
            {"defaultLengths",
             {{"motus", default_length(Rules::motus)}, {"wordle", default_length(Rules::wordle)}}}};
  for (const StrategyInfo& info : strategies()) {
    json["strategies"].emplace_back(entry(info))["proves"] = info.proves;
  }
  for (const HardModeInfo& info : hard_modes()) json["hardModes"].push_back(entry(info));
  for (const std::string_view name : Alphabet::names()) {
    json["alphabets"].push_back({{"name", name}, {"hasBuiltIn", has_built_in_words(name)}});
  }
  for (const RealGameInfo& info : real_games()) {
    json["games"].push_back(
        {{"name", info.name}, {"title", info.title}, {"rules", name_of(info.rules)}});
  }
  return json;
}

Json classes_call(const Json& request) {
  const Engine engine(analysed_lexicon(request), analysed_options(request));
  const Lexicon& lexicon = engine.lexicon();
  const Alphabet& alphabet = lexicon.alphabet();
  Json json{{"classes", Json::array()}, {"hasWeights", lexicon.has_weights()}};
  for (const char letter : alphabet.letters()) json["letters"].push_back(alphabet.spell(letter));
  for (const ClassKey key : lexicon.classes(engine.options().rules)) {
    const std::string letter = key.first_letter == '\0' ? "" : alphabet.spell(key.first_letter);
    json["classes"].push_back(
        {{"length", key.length}, {"letter", letter}, {"targets", lexicon.count_targets(key)}});
  }
  return json;
}

Controls analysis_controls(const Json& request) {
  constexpr std::int64_t kProgressSteps = 100;
  Controls controls{.memory_bytes = kSearchBytes};
  if (const double seconds = request.at("seconds"); seconds > 0)
    controls.time_limit.emplace(seconds);
  controls.on_progress = [next = std::int64_t{1}](std::int64_t done, std::int64_t total) mutable {
    // The search of a single class counts its games only at its end.
    if (done < next || done == total) return;
    next = done + 1 + total / kProgressSteps;
    report_progress(static_cast<double>(done) / static_cast<double>(total));
  };
  controls.on_bounds = [language = language_of(request)](const Bounds& bounds) {
    report_progress(describe(bounds, language));
  };
  return controls;
}

Evaluation run_analysis(const Json& request) {
  std::vector<Strategy> compared;
  for (const Json& name : request.at("strategies")) compared.push_back(strategy_of(name));
  Options options = analysed_options(request);
  options.tries = request.at("tries");
  options.strategy = compared.at(0);
  const Engine engine(analysed_lexicon(request), options);
  const Alphabet& alphabet = engine.lexicon().alphabet();

  std::vector<Opening> openings;
  for (const Json& words : request.at("openings")) {
    Opening& opening = openings.emplace_back();
    for (const Json& word : words) opening.push_back(alphabet.word(word.get<std::string>()));
  }
  Scope scope;
  if (openings.size() == 1) scope.opening = openings.front();
  if (openings.empty()) {
    const int length = request.at("length");
    scope.lengths = length == 0 ? std::pair(kMinLength, kMaxLength) : std::pair(length, length);
    if (const std::string letter = request.at("letter"); !letter.empty()) {
      scope.first_letter = parse_first_letter(letter, alphabet);
    }
  }

  const Controls controls = analysis_controls(request);
  if (openings.size() > 1) return engine.compare_openings(openings, scope, controls);
  if (compared.size() > 1) return engine.compare_strategies(compared, scope, controls);
  if (const std::size_t ranked = request.at("ranked"); ranked > 0) {
    return engine.rank_openers(ranked, scope, controls);
  }
  return engine.evaluate(scope, controls);
}

Json analyse_call(const Json& request) {
  last_analysis() = Analysis{run_analysis(request), analysed_sources(request)};
  return nullptr;
}

Json report_call(const Json& request) {
  const auto& [evaluation, sources] = last_analysis().value();
  const Language language = language_of(request);
  return {{"title", title_of(evaluation, language)},
          {"mean", evaluation.statistics.mean()},
          {"claims", claims_of(evaluation, language)},
          {"html", to_html(evaluation, language, sources)}};
}

Json tree_call(const Json& /*request*/) { return write_tree(last_analysis().value().evaluation); }

}  // namespace

std::vector<Call> analyse_calls() {
  return {{"analysisCatalogue", catalogue_call}, {"readList", read_list_call},
          {"analysisClasses", classes_call},     {"analyse", analyse_call},
          {"analysisReport", report_call},       {"analysisTree", tree_call}};
}

}  // namespace motus::web
