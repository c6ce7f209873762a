#include "binding.hpp"
#include "long_call.hpp"
#include "motus/boards.hpp"
#include "motus/report.hpp"
#include "motus/tree_output.hpp"

namespace motus::python {
namespace {

// The value of `items` whose name is `name`, or the error of the command line's option.
template <class Value>
Value named(const char* option, const std::string& name,
            const std::vector<std::pair<std::string_view, Value>>& items) {
  std::vector<std::string> names;
  for (const auto& [own, value] : items) {
    if (own == name) return value;
    names.emplace_back(own);
  }
  throw Error("option.bad_choice", option, shorten(name), join(names, ", "));
}

Strategy strategy_from(const std::string& name) {
  std::vector<std::pair<std::string_view, Strategy>> items;
  for (const StrategyInfo& info : strategies()) items.emplace_back(info.name, info.strategy);
  return named("strategy", name, items);
}

HardMode hard_mode_from(const std::string& name) {
  std::vector<std::pair<std::string_view, HardMode>> items{{name_of(HardMode::off), HardMode::off}};
  for (const HardModeInfo& info : hard_modes()) items.emplace_back(info.name, info.mode);
  return named("hard", name, items);
}

RealGame game_from(const std::string& name) {
  std::vector<std::pair<std::string_view, RealGame>> items;
  for (const RealGameInfo& info : real_games()) items.emplace_back(info.name, info.game);
  return named("for", name, items);
}

Options options_from(const std::string& rules, int tries, const std::string& hard_mode,
                     const std::string& strategy, const std::string& prior, bool fewest_tries,
                     bool any_win) {
  return {
      named<Rules>("rules", rules, {{"motus", Rules::motus}, {"wordle", Rules::wordle}}),
      tries,
      hard_mode_from(hard_mode),
      strategy_from(strategy),
      named<Prior>("prior", prior, {{"uniform", Prior::uniform}, {"frequency", Prior::frequency}}),
      fewest_tries,
      any_win};
}

Controls controls_from(int threads, std::optional<double> seconds,
                       std::optional<std::size_t> mebibytes, std::optional<std::string> checkpoint,
                       std::optional<std::string> start_from, std::vector<std::string> inputs,
                       bool force, const py::object& progress) {
  Controls controls{.threads = threads,
                    .checkpoint = std::move(checkpoint),
                    .start_from = std::move(start_from),
                    .output_rule = {std::move(inputs), force}};
  if (seconds) controls.time_limit.emplace(*seconds);
  if (mebibytes) controls.memory_bytes = *mebibytes * kMebibyte;
  // pybind11's wrapper takes the GIL for each call, and for each copy.
  if (!progress.is_none()) controls.on_progress = progress.cast<decltype(controls.on_progress)>();
  return controls;
}

Scope scope_from(std::optional<std::pair<int, int>> lengths,
                 const std::optional<std::string>& first_letter, const Texts& opening,
                 const Alphabet& alphabet) {
  Scope scope{lengths, std::nullopt, words_of(opening, alphabet)};
  if (first_letter) scope.first_letter = parse_first_letter(*first_letter, alphabet);
  return scope;
}

std::string advice_json(const Engine& engine, const std::vector<std::string>& told,
                        std::optional<int> length, const std::string& has, const std::string& lacks,
                        std::size_t top, const Controls& controls) {
  GameSoFar game(engine.options().rules, length, engine.lexicon().alphabet());
  for (const std::string& text : with_verdicts_joined(told, game.alphabet())) game.add(text);
  if (!has.empty()) game.add_present(has);
  if (!lacks.empty()) game.add_absent(lacks);
  return result_of_long(controls, [&](const Controls& own) {
    return to_json(engine.advise_on(game, top, own), language());
  });
}

std::string boards_advice_json(const Engine& engine, int boards,
                               const std::vector<std::string>& told, std::optional<int> length,
                               std::size_t top, const Controls& controls) {
  BoardsSoFar game(boards, engine.options().rules, length, engine.lexicon().alphabet());
  for (const std::string& text : told) game.add(text);
  return result_of_long(controls, [&](const Controls& own) {
    return to_json(advise_boards(engine, game, top, own), language());
  });
}

std::string boards_evaluation_json(const Engine& engine, int boards, std::int64_t games,
                                   std::uint64_t seed, const Scope& scope,
                                   const Controls& controls) {
  return result_of_long(controls, [&](const Controls& own) {
    return to_json(evaluate_boards(engine, {boards, games, seed}, scope, own));
  });
}

// The rules, the tries, the hard mode and the name of the game that a record implies.
auto settings_of(const PlayedGame& game) {
  const Options& options = game.options;
  return std::tuple(name_of(options.rules), options.tries, name_of(options.hard_mode),
                    game.real_game ? std::optional(info_of(*game.real_game).name) : std::nullopt);
}

PlayedGame played_game_from(std::vector<std::string> moves, std::string share_text,
                            const std::optional<py::str>& target, const Options& options,
                            bool has_rules, bool has_tries, const Alphabet& alphabet) {
  GameRecord record{
      .moves = std::move(moves), .share_text = std::move(share_text), .alphabet = alphabet};
  if (target) record.target = word_of(*target, alphabet);
  if (has_rules) record.rules = options.rules;
  if (has_tries) record.tries = options.tries;
  return read_played_game(record, options);
}

std::string review_json(const Engine& engine, const PlayedGame& game, const Controls& controls) {
  return result_of_long(controls, [&](const Controls& own) {
    return to_json(engine.review(game.rows, game.target, own), language());
  });
}

// A method of `Engine` whose last two parameters are the scope and the controls.
template <class... First>
auto long_evaluation(auto method) {
  return
      [method](const Engine& engine, First... first, const Scope& scope, const Controls& controls) {
        return result_of_long(
            controls, [&](const Controls& own) { return (engine.*method)(first..., scope, own); });
      };
}

Evaluation compare_named(const Engine& engine, const std::vector<std::string>& names,
                         const Scope& scope, const Controls& controls) {
  std::vector<Strategy> compared;
  compared.reserve(names.size());
  for (const std::string& name : names) compared.push_back(strategy_from(name));
  return result_of_long(controls, [&](const Controls& own) {
    return engine.compare_strategies(compared, scope, own);
  });
}

Evaluation evaluate_secrets(const Engine& engine, const Texts& typed, const Scope& scope,
                            const Controls& controls) {
  const std::vector<Word> secrets = words_of(typed, engine.lexicon().alphabet());
  return result_of_long(
      controls, [&](const Controls& own) { return engine.evaluate_secrets(secrets, scope, own); });
}

Evaluation compare_openings(const Engine& engine, const std::vector<Texts>& typed,
                            const Controls& controls) {
  std::vector<Opening> openings;
  openings.reserve(typed.size());
  for (const Texts& words : typed) openings.push_back(words_of(words, engine.lexicon().alphabet()));
  return result_of_long(
      controls, [&](const Controls& own) { return engine.compare_openings(openings, {}, own); });
}

Evaluation evaluate_function(const Engine& engine, const py::function& function, const Scope& scope,
                             Controls controls) {
  controls.threads = 1;
  return engine.evaluate_custom(strategy_of(function, engine.lexicon().alphabet()), scope,
                                controls);
}

Evaluation verify_file(const Engine& engine, const std::string& path, bool has_rules,
                       bool has_tries) {
  const Options& options = engine.options();
  const VerifyRequest request{has_rules ? std::optional(options.rules) : std::nullopt,
                              has_tries ? std::optional(options.tries) : std::nullopt,
                              options.hard_mode, options.prior};
  const py::gil_scoped_release released;
  return verify_tree(read_file(path, kMaxTreeBytes), path, engine.lexicon(), request);
}

// (guess, wins, {verdict: child})
py::tuple tuple_of(const Node& node, const Alphabet& alphabet) {
  const py::dict children;
  for (const Node& child : node.children) {
    children[py::str(to_letters(node.guess, child.reached_by, alphabet))] =
        tuple_of(child, alphabet);
  }
  return py::make_tuple(alphabet.spell(node.guess), node.wins, children);
}

void bind_evaluation(py::module_& module) {
  py::class_<Evaluation>(module, "Evaluation")
      .def("json", [](const Evaluation& self) { return to_json(self); })
      .def("html",
           [](const Evaluation& self, std::optional<std::string> targets,
              std::optional<std::string> guesses) {
             return to_html(self, language(), {std::move(targets), std::move(guesses)});
           })
      .def("title", [](const Evaluation& self) { return title_of(self, language()); })
      .def("claims", [](const Evaluation& self) { return claims_of(self, language()); })
      .def("games",
           [](const Evaluation& self, std::size_t index) {
             std::vector<std::vector<std::string>> games;
             for (const GamePath& game : games_of(self.classes.at(index).root)) {
               games.push_back(self.lexicon.alphabet().spell(game));
             }
             return games;
           })
      .def("tree",
           [](const Evaluation& self, std::size_t index) {
             return tuple_of(self.classes.at(index).root, self.lexicon.alphabet());
           })
      .def("save_tree", [](const Evaluation& self, const std::string& path,
                           const std::string& format_name, Controls controls, bool force) {
        const auto format = named<TreeFormat>("tree-format", format_name,
                                              {{"json", TreeFormat::json},
                                               {"lines", TreeFormat::lines},
                                               {"selby", TreeFormat::selby}});
        controls.output_rule.force = force;
        const py::gil_scoped_release released;  // It may wait for the file's lock.
        save_tree(path, self, format, controls);
      });
}

}  // namespace

void bind_engine(py::module_& module) {
  module.def("default_tries", [](std::optional<int> boards) {
    return boards ? default_tries(*boards) : kDefaultTries;
  });
  module.def("rules_of_game",
             [](const std::string& game) { return name_of(info_of(game_from(game)).rules); });
  module.def("lexicon_for", [](const std::string& game, const Lexicon& lists) {
    return lexicon_for(game_from(game), lists);
  });
  module.def("with_any_word", with_any_word);
  module.def("without_words", [](const Lexicon& lexicon, const Texts& words) {
    return without_words(lexicon, words_of(words, lexicon.alphabet()));
  });
  module.def("without_targets", [](const Lexicon& lexicon, const Texts& words) {
    return without_targets(lexicon, words_of(words, lexicon.alphabet()));
  });
  py::class_<Options>(module, "Options").def(py::init(&options_from));
  py::class_<Controls>(module, "Controls").def(py::init(&controls_from));
  py::class_<Scope>(module, "Scope").def(py::init(&scope_from));
  py::class_<PlayedGame>(module, "PlayedGame")
      .def(py::init(&played_game_from))
      .def("settings", settings_of);
  bind_evaluation(module);
  py::class_<Engine>(module, "Engine")
      .def(py::init<Lexicon, Options>())
      .def("advise", advice_json)
      .def("advise_boards", boards_advice_json)
      .def("review", review_json)
      .def("evaluate", long_evaluation<>(&Engine::evaluate))
      .def("evaluate_secrets", evaluate_secrets)
      .def("evaluate_function", evaluate_function)
      .def("evaluate_boards", boards_evaluation_json)
      .def("compare_strategies", compare_named)
      .def("compare_openings", compare_openings)
      .def("rank_openers", long_evaluation<std::size_t>(&Engine::rank_openers))
      .def("verify", verify_file);
}

}  // namespace motus::python
