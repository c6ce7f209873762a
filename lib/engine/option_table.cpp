#include "motus/option_table.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "motus/boards.hpp"
#include "motus/random_play.hpp"

namespace motus {
namespace {

constexpr unsigned task_bit(Task task) { return 1U << static_cast<unsigned>(task); }

// One row of the table, with the tasks that take it.
struct Declared {
  Declared(unsigned takers, std::string_view name, std::string_view value, std::string_view help)
      : tasks(takers), info{name, value, help} {}

  Declared& choices(std::vector<std::string_view> names, std::string_view preset = {}) {
    info.choices = std::move(names);
    info.preset = preset;
    return *this;
  }
  Declared& range(std::int64_t least, std::int64_t most, std::optional<std::int64_t> preset = {}) {
    info.least = least;
    info.most = most;
    if (preset) info.preset = std::to_string(*preset);
    return type(OptionInfo::Type::integer);
  }
  Declared& type(OptionInfo::Type kind) {
    info.type = kind;
    return *this;
  }
  Declared& needs(std::string_view option, std::string_view value = {}) {
    info.needs.push_back({option, value});
    return *this;
  }
  Declared& excludes(std::vector<std::string_view> others) {
    info.excludes = std::move(others);
    return *this;
  }
  Declared& not_hangman() { return needs("game", "motus"); }
  Declared& for_proof() { return not_hangman().needs("strategy", "optimal"); }

  unsigned tasks;
  OptionInfo info;
};

std::vector<Declared> declare_options() {
  using Type = OptionInfo::Type;
  constexpr unsigned kAdvise = task_bit(Task::advise);
  constexpr unsigned kReview = task_bit(Task::review);
  constexpr unsigned kEvaluate = task_bit(Task::evaluate);
  constexpr unsigned kSearch = kAdvise | kEvaluate;
  constexpr unsigned kSolver = kSearch | kReview;
  constexpr unsigned kAll = kSolver | task_bit(Task::words);
  constexpr int kMostShown = 1'000'000;

  std::vector<std::string_view> games;
  for (const RealGameInfo& info : real_games()) games.push_back(info.name);
  std::vector<std::string_view> strategy_names;
  for (const StrategyInfo& info : strategies()) strategy_names.push_back(name_of(info.strategy));

  std::vector<Declared> table;
  table.reserve(64);
  OptionGroup group = OptionGroup::everyday;
  const auto add = [&](unsigned tasks, std::string_view name, std::string_view value,
                       std::string_view help) -> Declared& {
    table.emplace_back(tasks, name, value, help).info.group = group;
    return table.back();
  };

  // clang-format off
  add(kSolver, "for", "", "help.for").choices(games).not_hangman();
  add(kAdvise | kReview, "length", "N", "help.length").range(kMinLength, kMaxLength);
  add(kAdvise, "has", "LETTERS", "solve.help.has").not_hangman();
  add(kAdvise, "lacks", "LETTERS", "solve.help.lacks").not_hangman();
  add(kAdvise, "top", "N", "solve.help.top").range(1, kMostShown, 10);
  add(kAdvise, "groups", "WORD[,WORD...]", "solve.help.groups").not_hangman().excludes({"top", "strategy", "boards"});
  add(kReview, "target", "WORD", "review.help.target").not_hangman();
  add(kEvaluate, "length", "N|A-B|all", "eval.help.length").type(Type::lengths);
  add(kEvaluate, "first-letter", "LETTER", "eval.help.first_letter").not_hangman().needs("rules", "motus");
  add(kEvaluate, "opener", "WORD[,WORD...]", "eval.help.opener").not_hangman();
  add(kEvaluate, "secrets", "FILE", "eval.help.secrets").not_hangman()
      .excludes({"compare", "rank-openers", "verify", "tree", "checkpoint", "any-win", "start-from", "shard", "merge"});
  add(kEvaluate, "compare", "A,B...", "compare.help.compare").not_hangman()
      .excludes({"rank-openers", "verify", "checkpoint", "fewest-tries", "any-win", "start-from", "shard", "merge"});
  add(kEvaluate, "rank-openers", "N", "compare.help.rank_openers").range(1, kMostShown).not_hangman()
      .excludes({"verify", "fewest-tries", "any-win", "start-from"});
  add(kEvaluate, "opening-length", "K", "compare.help.opening_length").range(1, kMaxTries).needs("rank-openers");
  add(kEvaluate, "grid", "", "eval.help.grid").not_hangman()
      .excludes({"opener", "secrets", "compare", "rank-openers", "verify", "boards", "tree", "html", "time-limit",
                 "checkpoint", "any-win", "start-from", "shard", "merge"});
  add(kAdvise, "strategy", "", "").choices(strategy_names).not_hangman();
  strategy_names.push_back(kRandomStrategy);
  add(kEvaluate, "strategy", "", "").choices(strategy_names).not_hangman();

  group = OptionGroup::rules;
  add(kSolver, "rules", "", "help.rules").choices({"motus", "wordle"}).not_hangman();
  add(kSolver, "tries", "N", "help.tries").range(1, kMaxTries);
  std::vector<std::string_view> milder;
  for (const HardModeInfo& info : hard_modes()) {
    add(kSolver, name_of(info.mode), "", info.summary).not_hangman().excludes(milder);
    milder.push_back(name_of(info.mode));
  }
  add(kAdvise, "boards", "N", "boards.help.solve").range(1, kMaxBoards).not_hangman().excludes({"has", "lacks"});
  add(kEvaluate, "boards", "N", "boards.help.eval").range(1, kMaxBoards).not_hangman()
      .excludes({"secrets", "compare", "rank-openers", "verify", "tree", "tree-format", "html", "memory",
                 "any-win", "start-from", "shard", "merge"});
  add(kEvaluate, "games", "N", "boards.help.games").range(1, kMaxBoardsGames, BoardsDraw().games).needs("boards");
  add(kEvaluate, "seed", "N", "boards.help.seed").type(Type::seed).needs("boards");
  add(kSearch, "game", "", "help.game").choices({"motus", "simple", "pendu"}, "motus");
  add(kAdvise, "missed", "LETTERS", "hangman.help.missed").needs("game", "pendu");

  group = OptionGroup::search;
  add(kSolver, "prior", "", "solve.help.prior").choices({"uniform", "frequency"});
  add(kSearch, "memory", "MIB", "solve.help.memory").range(1, 1 << 24, Controls().memory_bytes / kMebibyte).not_hangman();
  add(kSolver, "threads", "N", "help.threads").range(1, kMaxThreads);

  group = OptionGroup::proof;
  add(kSearch, "time-limit", "SECONDS", "solve.help.time_limit").type(Type::seconds).for_proof();
  add(kSearch, "fewest-tries", "", "solve.help.fewest_tries").for_proof().excludes({"tries"});
  add(kSearch, "most-wins", "", "solve.help.most_wins").for_proof().excludes({"fewest-tries", "any-win", "opening-length"});
  add(kEvaluate, "any-win", "", "eval.help.any_win").for_proof();
  add(kEvaluate, "verify", "FILE", "eval.help.verify").not_hangman()
      .excludes({"strategy", "opener", "memory", "any-win", "start-from", "shard", "merge"});
  add(kEvaluate, "checkpoint", "FILE", "eval.help.checkpoint").for_proof();
  add(kEvaluate, "start-from", "FILE", "eval.help.start_from").for_proof();
  add(kEvaluate, "shard", "K/N", "eval.help.shard").for_proof().needs("checkpoint");
  add(kEvaluate, "merge", "FILE", "eval.help.merge").for_proof();

  group = OptionGroup::output;
  add(kEvaluate, "html", "FILE", "page.help.option").not_hangman();
  add(kEvaluate, "tree", "FILE", "eval.help.tree").not_hangman();
  add(kEvaluate, "tree-format", "", "eval.help.tree_format").choices({"json", "lines", "selby"}, "json").needs("tree");
  add(kSolver, "force", "", "help.force");

  group = OptionGroup::words;
  add(kAll, "dict", "FILE", "list.help.dict");
  add(kAll, "targets", "FILE", "list.help.targets");
  add(kAll, "guesses", "FILE", "list.help.guesses");
  add(kAll, "all-targets", "", "list.help.all_targets");
  add(kSolver, "vocabulary", "common|clean|all|FILE", "list.help.vocabulary");
  add(kSolver, "any-word", "", "list.help.any_word").excludes({"vocabulary"});
  add(kSolver, "exclude", "WORD,WORD", "solve.help.exclude");
  add(kSolver, "refused", "FILE", "solve.help.refused");
  add(kSolver, "past", "FILE", "solve.help.past");

  group = OptionGroup::reading;
  add(kAll, "alphabet", "NAME", "list.help.alphabet").choices(Alphabet::names());
  add(kAll, "encoding", "NAME", "list.help.encoding");
  add(kAll, "column", "NAME", "list.help.column").needs("dict");
  add(kAll, "targets-column", "NAME", "list.help.targets_column").needs("targets");
  add(kAll, "guesses-column", "NAME", "list.help.guesses_column").needs("guesses");
  add(kSolver, "past-column", "NAME", "list.help.past_column").needs("past");
  add(kSolver, "used-column", "NAME", "list.help.used_column").needs("past");
  add(kSolver, "refused-column", "NAME", "list.help.refused_column").needs("refused");
  add(kSolver, "vocabulary-column", "NAME", "list.help.vocabulary_column").needs("vocabulary");
  add(kEvaluate, "secrets-column", "NAME", "list.help.secrets_column").needs("secrets");
  add(kAll, "weights-column", "NAME", "list.help.weights_column").needs("dict");
  add(kAll, "first-line", "", "list.help.first_line").choices({"title", "words"}).needs("dict");
  add(kAll, "decimal", "", "list.help.decimal").choices({"comma", "point"}).needs("dict");
  // clang-format on
  return table;
}

const std::vector<Declared>& option_table() {
  static const std::vector<Declared> kTable = declare_options();
  return kTable;
}

}  // namespace

std::vector<OptionInfo> options_for(Task task) {
  std::vector<OptionInfo> options;
  options.reserve(option_table().size());
  for (const Declared& row : option_table()) {
    if ((row.tasks & task_bit(task)) != 0) options.push_back(row.info);
  }
  return options;
}

OptionInfo option_named(std::string_view name) {
  for (const Declared& row : option_table()) {
    if (row.info.name == name) return row.info;
  }
  throw std::logic_error("no option " + std::string(name));
}

std::string help_of(const OptionInfo& option, Language language) {
  if (option.name != "strategy") return translate(language, option.help);
  std::vector<std::string> parts;
  for (const StrategyInfo& info : strategies()) {
    parts.push_back(translate(language, "solve.help.strategy", name_of(info.strategy),
                              translate(language, info.summary)));
  }
  if (option.choices.back() == kRandomStrategy)
    parts.push_back(translate(language, "solve.help.strategy", kRandomStrategy,
                              translate(language, "strategy.random")));
  return translate(language, "solve.help.strategies",
                   join(parts, translate(language, "solve.help.semicolon")));
}

std::string title_of(OptionGroup group, Language language) {
  constexpr std::array kTitles{"help.options",       "help.group.rules",  "help.group.search",
                               "help.group.proof",   "help.group.output", "help.group.words",
                               "help.group.reading", "help.group.general"};
  return translate(language, kTitles.at(static_cast<std::size_t>(group)));
}

}  // namespace motus
