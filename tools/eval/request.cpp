#include "eval/request.hpp"

#include <algorithm>

#include "cli/limits.hpp"
#include "cli/list_options.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/solver_options.hpp"
#include "cli/terminal_controls.hpp"
#include "motus/tree_output.hpp"

namespace motus::tools {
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

void check_tree_file(const Arguments& arguments, const Engine& engine) {
  if (const auto path = arguments.text("tree")) {
    require_tree_replaceable(*path, engine, scope_of(arguments, engine.lexicon().alphabet()),
                             controls_of(arguments));
  }
}

Engine engine_of(const Arguments& arguments, const Options& options) {
  Engine engine(load_lexicon(arguments, options.prior), options);
  check_tree_file(arguments, engine);
  return engine;
}

// One of the two lists is empty.
struct Compared {
  std::vector<Strategy> strategies;
  std::vector<std::string> openings;
};

// OPTIMAL is a French word too: among other words and in capitals, it is an opener.
Compared parse_compared(std::string list) {
  std::ranges::replace(list, ',', ' ');
  const std::vector<std::string_view> names = split_on_spaces(list);
  if (names.size() < 2) throw Error("compare.too_few");
  const auto in_any_case = [](std::string_view name) {
    return strategy_named(in_lower_case(fold(name)));
  };
  const auto stranger = std::ranges::find_if_not(
      names, [&](std::string_view name) { return in_any_case(name).has_value(); });

  Compared compared;
  for (const std::string_view name : names) {
    if (stranger == names.end()) {
      compared.strategies.push_back(*in_any_case(name));
    } else if (!strategy_named(name)) {
      compared.openings.emplace_back(name);
    } else {
      std::vector<std::string> known;
      for (const StrategyInfo& info : strategies()) known.emplace_back(info.name);
      throw Error("compare.mixed", shorten(*stranger), join(known, ", "));
    }
  }
  return compared;
}

Evaluation run_comparison(const Arguments& arguments) {
  const Compared compared = parse_compared(*arguments.text("compare"));
  const bool by_opening = compared.strategies.empty();
  arguments.refuse_with(
      "compare", {"verify", "checkpoint", "fewest-tries", by_opening ? "opener" : "strategy"});
  const Engine engine = engine_of(arguments, options_of(arguments, compared.strategies));
  const Scope scope = scope_of(arguments, engine.lexicon().alphabet());
  std::vector<Opening> openings;
  openings.reserve(compared.openings.size());
  for (const std::string& text : compared.openings) {
    openings.push_back(parse_opening(text, engine.lexicon().alphabet()));
  }
  const TerminalControls controls(limits_of(arguments));
  return by_opening ? engine.compare_openings(openings, scope, controls.get())
                    : engine.compare_strategies(compared.strategies, scope, controls.get());
}

Evaluation run_ranking(const Arguments& arguments) {
  const int count = *arguments.integer("rank-openers", 1, kMaxTop);
  arguments.refuse_with("compare", {"rank-openers"});
  arguments.refuse_with("rank-openers", {"opener", "verify", "checkpoint", "fewest-tries"});
  const Engine engine = engine_of(arguments, options_of(arguments));
  const Scope scope = scope_of(arguments, engine.lexicon().alphabet());
  return engine.rank_openers(count, scope, TerminalControls(limits_of(arguments)).get());
}

Evaluation run_verification(const Arguments& arguments, const Options& options) {
  arguments.refuse_with("verify", {"strategy", "opener", "memory"});
  const Lexicon lexicon = load_lexicon(arguments, options.prior);
  check_tree_file(arguments, Engine(lexicon, options));
  const Scope scope = scope_of(arguments, lexicon.alphabet());
  const std::string path = *arguments.text("verify");
  Evaluation evaluation =
      verify_tree(read_file(path, kMaxTreeBytes), path, lexicon,
                  {given_rules_of(arguments), tries_of(arguments), options.hard_mode, options.prior,
                   scope.lengths, scope.first_letter});
  if (evaluation.other_lists) note(tr("eval.other_lists", path));
  return evaluation;
}

}  // namespace

Scope scope_of(const Arguments& arguments, const Alphabet& alphabet) {
  arguments.require(rules_of(arguments) == Rules::motus, "--rules motus", {"first-letter"});
  Scope scope;
  if (const auto text = arguments.text("length")) scope.lengths = parse_lengths(*text);
  if (const auto text = arguments.text("first-letter"))
    scope.first_letter = parse_first_letter(*text, alphabet);
  if (const auto text = arguments.text("opener")) scope.opening = parse_opening(*text, alphabet);
  if (const auto text = arguments.text("shard")) scope.shard = parse_shard(*text);
  return scope;
}

Controls controls_of(const Arguments& arguments) {
  Controls controls = limits_of(arguments);
  controls.start_from = arguments.text("start-from");
  controls.merge = arguments.operands();
  if (const auto first = arguments.text("merge"))
    controls.merge.insert(controls.merge.begin(), *first);
  controls.output_rule = {arguments.files({"tree", "checkpoint", "start-from", "merge"}),
                          arguments.has("force")};
  return controls;
}

Evaluation run_request(const Arguments& arguments) {
  arguments.refuse_with("secrets", {"compare", "rank-openers", "verify", "tree", "checkpoint"});
  for (const std::string_view name : {"rank-openers", "compare", "verify", "secrets"}) {
    arguments.refuse_with(name, {"any-win", "start-from", "shard", "merge"});
  }
  arguments.require(arguments.text("strategy") == "optimal", "--strategy optimal",
                    {"any-win", "start-from", "shard", "merge"});
  arguments.require(arguments.has("checkpoint"), "--checkpoint", {"shard"});
  if (arguments.has("rank-openers")) return run_ranking(arguments);
  if (arguments.has("compare")) return run_comparison(arguments);
  Options options = options_of(arguments);
  options.any_win = arguments.has("any-win");
  if (arguments.has("verify")) return run_verification(arguments, options);
  Controls limits = controls_of(arguments);
  const Engine engine = engine_of(arguments, options);
  const Scope scope = scope_of(arguments, engine.lexicon().alphabet());
  if (const auto path = arguments.text("secrets")) {
    const std::vector<Word> secrets = load_words(*path, engine.lexicon().alphabet());
    if (secrets.empty()) throw Error("list.empty", display_name(*path));
    return engine.evaluate_secrets(secrets, scope, TerminalControls(std::move(limits)).get());
  }
  limits.on_resume = [&] { note(tr("eval.resumed", *arguments.text("checkpoint"))); };
  return engine.evaluate(scope, TerminalControls(std::move(limits)).get());
}

}  // namespace motus::tools
