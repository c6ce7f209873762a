#include "binding.hpp"
#include "motus/jobs.hpp"
#include "motus/tree_output.hpp"

namespace motus::python {
namespace {

// A request, and the notes that Python is yet to warn of.
struct NotedRequest : Request {
  explicit NotedRequest(Task task) : Request(task) {
    language = python::language();
    on_note = [kept = notes](const std::string& line) { kept->push_back(line); };
  }

  template <class Work>
  auto result_of(const py::object& progress, Work work) const {
    Controls limits = controls_of(*this);
    // pybind11's wrapper takes the GIL for each call, and for each copy.
    if (!progress.is_none()) limits.on_progress = progress.cast<decltype(limits.on_progress)>();
    std::optional<decltype(work(limits))> result;
    (has_own_strategy() ? run_here : run_long)(
        limits, [&](const Controls& controls) { result.emplace(work(controls)); });
    return std::move(*result);
  }

  std::shared_ptr<std::vector<std::string>> notes = std::make_shared<std::vector<std::string>>();
};

std::map<std::string, ListReading> checked_lists(const NotedRequest& request) {
  request.check();
  return lists_of(request);
}

Lexicon checked_lexicon(const NotedRequest& request) {
  request.check();
  return lexicon_of(request);
}

std::vector<std::string> words_in_file(const NotedRequest& request) {
  const ListReading reading = noted_list_of(request, *request.text("dict"));
  return reading.alphabet.spell(reading.list.words);
}

std::string advice_json(const NotedRequest& request, const py::object& progress) {
  return request.result_of(progress, [&](const Controls& controls) {
    const bool plays_hangman = is_hangman(request);
    if (!plays_hangman && !request.has("boards"))
      return to_json(AdviceJob(request).run(controls), language());
    const Engine engine = engine_of(request);
    if (plays_hangman) return to_json(advise_hangman(request, engine), language());
    return to_json(
        advise_boards(engine, boards_of(request, engine), *request.integer("top"), controls),
        language());
  });
}

std::string review_json(const NotedRequest& request, const std::string& share_text,
                        const py::object& progress) {
  return request.result_of(progress, [&](const Controls& controls) {
    return to_json(ReviewJob(request, [&](bool) { return share_text; }).run(controls), language());
  });
}

// For the evaluations that make no tree.
std::string figures_json(const NotedRequest& request, const py::object& progress) {
  return request.result_of(progress, [&](const Controls& controls) {
    const EvaluationJob job(request);
    if (is_hangman(request)) return to_json(job.run_hangman(controls));
    if (request.text("strategy") == kRandomStrategy) return to_json(job.run_random(controls));
    return request.has("grid") ? to_json(job.run_grid(controls))
                               : to_json(job.run_boards(controls));
  });
}

// The job stays, since it knows which files a tree must not replace.
struct Evaluated {
  EvaluationJob job;
  Evaluation result;
};

Evaluated evaluate_request(const NotedRequest& request, const py::object& progress) {
  return request.result_of(progress, [&](const Controls& controls) {
    const EvaluationJob job(request);
    return Evaluated{job, job.run(controls)};
  });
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
  py::class_<Evaluated>(module, "Evaluation")
      .def(py::init(&evaluate_request))
      .def("json", [](const Evaluated& self) { return to_json(self.result, language()); })
      .def("html",
           [](const Evaluated& self) {
             return to_html(self.result, language(), self.job.sources());
           })
      .def("title", [](const Evaluated& self) { return title_of(self.result, language()); })
      .def("games",
           [](const Evaluated& self, std::size_t index) {
             std::vector<std::vector<std::string>> games;
             for (const GamePath& game : games_of(self.result.classes.at(index).root)) {
               games.push_back(self.result.lexicon.alphabet().spell(game));
             }
             return games;
           })
      .def("tree",
           [](const Evaluated& self, std::size_t index) {
             return tuple_of(self.result.classes.at(index).root, self.result.lexicon.alphabet());
           })
      .def("tree_text",
           [](const Evaluated& self, const std::string& format) {
             return write_tree(self.result, tree_format_named(format));
           })
      .def("inputs",
           [](const Evaluated& self) {
             const std::vector<std::string> paths = self.job.inputs();
             return std::vector<py::bytes>(paths.begin(), paths.end());
           })
      .def("save_tree", [](const Evaluated& self, const std::string& path,
                           const std::string& format, bool force) {
        const py::gil_scoped_release released;  // It may wait for the file's lock.
        self.job.save_tree(self.result, path, format, force);
      });
  module.def("save_tree_text", [](const std::string& path, const std::string& text,
                                  const std::vector<std::string>& inputs,
                                  bool force) { save_tree_text(path, text, {inputs, force}); });
  module.def("check_tree_format", [](const std::string& name) { tree_format_named(name); });
}

}  // namespace

void bind_engine(py::module_& module) {
  py::enum_<Task>(module, "Task")
      .value("words", Task::words)
      .value("advise", Task::advise)
      .value("review", Task::review)
      .value("evaluate", Task::evaluate);
  module.def("options_for", [](Task task) {
    std::vector<std::tuple<std::string_view, std::string_view, std::string>> options;
    for (const OptionInfo& option : options_for(task))
      options.emplace_back(option.name, option.choices.empty() ? option.value : "NAME",
                           help_of(option, Language::english));
    return options;
  });
  using Text = const std::string&;
  // Reading lists can take a while, and needs no Python.
  const auto without_gil = py::call_guard<py::gil_scoped_release>();
  py::class_<NotedRequest>(module, "Request")
      .def(py::init<Task>())
      .def("set", [](NotedRequest& self, Text name, Text text) { self.set(name, text); })
      .def("set_items", [](NotedRequest& self, Text name,
                           const std::vector<std::string>& items) { self.set_items(name, items); })
      .def("set_list", [](NotedRequest& self, Text name,
                          const ListReading& list) { self.set_list(name, "Python", list); })
      .def("set_lexicon",
           [](NotedRequest& self, const Lexicon& lexicon,
              const std::map<std::string, std::string>& sources) {
             self.set_lexicon(lexicon, sources);
           })
      .def_readwrite("operands", &NotedRequest::operands)
      .def("add_strategy",
           [](NotedRequest& self, Text name, const py::function& function) {
             return self.add_strategy(name, strategy_of(function));
           })
      .def("take_notes", [](NotedRequest& self) { return std::exchange(*self.notes, {}); })
      .def("lists", checked_lists, without_gil)
      .def("lexicon", checked_lexicon, without_gil)
      .def("words", words_in_file, without_gil)
      .def("advise", advice_json)
      .def("review", review_json)
      .def("figures", figures_json);
  py::class_<ReviewSeries>(module, "ReviewSeries")
      .def(py::init<const NotedRequest&>(), without_gil)
      .def("review", [](ReviewSeries& self, const NotedRequest& request,
                        const std::vector<std::string>& moves,
                        const std::optional<std::string>& target, Text share_text) {
        return request.result_of(py::none(), [&](const Controls& controls) {
          return to_json(self.run(moves, target, share_text, controls), language());
        });
      });
  bind_evaluation(module);
}

}  // namespace motus::python
