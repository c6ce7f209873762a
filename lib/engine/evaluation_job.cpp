#include <algorithm>
#include <filesystem>

#include "engine/english_words.hpp"
#include "motus/jobs.hpp"
#include "motus/tree_output.hpp"

namespace motus {
namespace {

// "PARSE,CLINT", or "PARSE+CLINT" where commas already separate the openings.
Opening parse_opening(std::string_view text, const Alphabet& alphabet) {
  const char* const separators = alphabet.has(alphabet.encode("+")[0]) ? "," : ",+";
  Opening opening;
  for (const auto word : split_at(text, separators)) opening.push_back(alphabet.word(word));
  return opening;
}

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const Shard shard{read_number<int>(text.substr(0, slash)).value_or(0),
                    slash == text.npos ? 0 : read_number<int>(text.substr(slash + 1)).value_or(0)};
  if (shard.number < 1 || shard.number > shard.count) throw Error("eval.bad_shard", shorten(text));
  return shard;
}

void require_distinct_outputs(const Request& request) {
  for (const std::string_view output : {"tree", "checkpoint", "html"}) {
    const std::optional<std::string> path = request.text(output);
    if (!path) continue;
    if (path == "-") throw Error("eval.dash_for_file", output);
    for (const std::string_view other : {"checkpoint", "tree"}) {
      if (other != output && request.has(other) && is_same_file(*path, *request.text(other))) {
        throw Error("eval.same_file", output, other);
      }
    }
  }
}

}  // namespace

TreeFormat tree_format_named(const std::string& name) {
  Request(Task::evaluate).set("tree-format", name);  // Throws for an unknown one.
  if (name == "lines") return TreeFormat::lines;
  return name == "selby" ? TreeFormat::selby : TreeFormat::json;
}

EvaluationJob::EvaluationJob(const Request& request)
    : request_(request), engine_(engine_of(request)) {
  const Alphabet& alphabet = engine_.lexicon().alphabet();
  scope_.lengths = request.lengths("length");
  if (const auto text = request.text("first-letter"))
    scope_.first_letter = parse_first_letter(*text, alphabet);
  if (const auto text = request.text("opener")) scope_.opening = parse_opening(*text, alphabet);
  if (const auto text = request.text("shard")) scope_.shard = parse_shard(*text);
  if (compared_strategies(request).empty()) {
    for (const std::string& text : request.items("compare"))
      openings_.push_back(parse_opening(text, alphabet));
  } else if (request.has("strategy")) {
    throw Error("option.conflict", "compare", "strategy");
  }
  if (request.text("strategy") == kRandomStrategy) {
    for (const char* other : {"secrets", "compare", "rank-openers", "grid", "boards", "tree",
                              "html", "vocabulary", "any-word"}) {
      if (request.has(other)) throw Error("random.conflict", other);
    }
  }
  secrets_ = words_of(request, "secrets", alphabet);
  if (request.has("secrets") && secrets_.empty())
    throw Error("list.empty", display_name(*request.text("secrets")));

  refuse_english_words(secrets_, engine_.lexicon());
  for (const Word& word : scope_.opening) refuse_english_words({word}, engine_.lexicon());
  for (const Opening& opening : openings_) {
    for (const Word& word : opening) refuse_english_words({word}, engine_.lexicon());
  }

  require_distinct_outputs(request);
  require_page_replaceable();
  const Controls controls = with_files({});
  if (const auto path = request.text("tree"))
    require_tree_replaceable(*path, engine_, scope_, controls);
}

Controls EvaluationJob::with_files(Controls controls) const {
  controls.checkpoint = request_.text("checkpoint");
  controls.start_from = request_.text("start-from");
  controls.merge = request_.items("merge");
  controls.output_rule = {request_.files({"tree", "checkpoint", "start-from", "merge"}),
                          request_.has("force")};
  controls.on_resume = [this] {
    if (request_.on_note)
      request_.on_note(translate(request_.language, "eval.resumed", *request_.text("checkpoint")));
  };
  return controls;
}

void EvaluationJob::require_page_replaceable() const {
  if (const auto path = request_.text("html"))
    require_replaceable(*path, {request_.files({"html"}), request_.has("force")}, is_html_report);
}

Evaluation EvaluationJob::evaluate(const Controls& controls) const {
  if (const auto path = request_.text("verify")) {
    return verify_tree(read_file(*path, kMaxTreeBytes), *path, engine_.lexicon(),
                       given_rules_of(request_), scope_);
  }
  if (const auto count = request_.integer("rank-openers")) {
    const auto length = request_.integer("opening-length");
    return length ? engine_.rank_openings(*count, *length, scope_, controls)
                  : engine_.rank_openers(*count, scope_, controls);
  }
  if (!openings_.empty()) return engine_.compare_openings(openings_, scope_, controls);
  if (request_.has("compare"))
    return engine_.compare_variants(compared_strategies(request_), scope_, controls);
  if (!secrets_.empty()) return engine_.evaluate_secrets(secrets_, scope_, controls);
  return engine_.evaluate(scope_, controls);
}

Evaluation EvaluationJob::run(Controls controls) const {
  Evaluation evaluation = evaluate(with_files(std::move(controls)));
  if (const auto path = request_.text("tree"))
    save_tree(evaluation, *path, request_.choice("tree-format"), false);
  if (const auto path = request_.text("html")) {
    require_page_replaceable();  // A file may have come there during the search.
    write_file(*path, to_html(evaluation, request_.language, sources()));
  }
  return evaluation;
}

OpenerGrid EvaluationJob::run_grid(const Controls& controls) const {
  return opener_grid(engine_, scope_, controls);
}

RandomEvaluation EvaluationJob::run_random(const Controls& controls) const {
  return evaluate_random(engine_, scope_, controls);
}

BoardsEvaluation EvaluationJob::run_boards(const Controls& controls) const {
  const BoardsDraw draw{*request_.integer("boards"), *request_.integer("games"),
                        request_.seed("seed").value_or(0)};
  return evaluate_boards(engine_, draw, scope_, controls);
}

HangmanEvaluation EvaluationJob::run_hangman(const Controls& controls) const {
  return evaluate_hangman(engine_.lexicon(), engine_.options(),
                          scope_.lengths.value_or(std::pair(kMinLength, kMaxLength)), controls);
}

void EvaluationJob::save_tree(const Evaluation& evaluation, const std::string& path,
                              const std::string& format, bool force) const {
  Controls controls = with_files({});
  controls.output_rule.force = controls.output_rule.force || force;
  motus::save_tree(path, evaluation, tree_format_named(format), controls);
}

ReportSources EvaluationJob::sources() const {
  const auto name_of_file = [&](std::string_view option) -> std::optional<std::string> {
    const std::optional<std::string> path = request_.text(option);
    if (!path) return std::nullopt;
    return display_name(std::filesystem::path(*path).filename());
  };
  return {name_of_file(request_.has("targets") ? "targets" : "dict"),
          name_of_file(request_.has("guesses") ? "guesses" : "dict"), name_of_file("verify")};
}

}  // namespace motus
