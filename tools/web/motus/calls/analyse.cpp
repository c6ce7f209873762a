// analyse/types.ts has the forms.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/files.hpp"
#include "motus/jobs.hpp"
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
  const Engine engine = engine_of(analysis_request(request));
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

Controls analysis_controls(const Request& request) {
  constexpr std::int64_t kProgressSteps = 100;
  Controls controls = controls_of(request);
  controls.memory_bytes = kSearchBytes;
  controls.on_progress = [next = std::int64_t{1}](std::int64_t done, std::int64_t total) mutable {
    // The search of a single class counts its games only at its end.
    if (done < next || done == total) return;
    next = done + 1 + total / kProgressSteps;
    report_progress(static_cast<double>(done) / static_cast<double>(total));
  };
  controls.on_bounds = [language = request.language](const Bounds& bounds) {
    report_progress(describe(bounds, language));
  };
  return controls;
}

Json analyse_call(const Json& call) {
  const Request request = analysis_request(call);
  const EvaluationJob job(request);
  last_analysis() = Analysis{job.run(analysis_controls(request)), job.sources()};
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
