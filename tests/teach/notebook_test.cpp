#include "motus/teach/classroom/notebook.hpp"

#include <nlohmann/json.hpp>

#include "classroom/work_file.hpp"
#include "harness/test.hpp"
#include "samples.hpp"

BOOST_AUTO_TEST_SUITE(notebook_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(a_notebook_gives_its_code_cells) {
  const std::string notebook = R"json({"cells": [
      {"cell_type": "markdown", "source": ["def no():"]},
      {"cell_type": "code", "source": ["%matplotlib inline\n", "if a:\n", "  !pip list"]},
      {"cell_type": "code", "source": "%%html\n<b>"},
      {"cell_type": "code", "source": "x = (a\n  % b\n  != c)"}, 3, {"cell_type": "code"}]})json";
  BOOST_CHECK_EQUAL(notebook_code(notebook).value(),
                    "\fpass  # %matplotlib inline\nif a:\n  pass  # !pip list\n"
                    "\fx = (a\n  % b\n  != c)\n");
  for (const char* text : {"", "[]", "{\"cells\": 3}", "{\"cells\": ["}) {
    BOOST_CHECK(!notebook_code(text));
  }
}

BOOST_AUTO_TEST_CASE(a_cell_loses_its_margin_and_its_prompts) {
  for (const char* cell : {"  def f():\n      return 1\n", "\tdef f():\n\t    return 1",
                           ">>> def f():\n...     return 1", "  >>> def f():\n  ...     return 1",
                           "In [12]: def f():\n    ...:     return 1"}) {
    BOOST_CHECK_EQUAL(python_of_cell(cell), "def f():\n    return 1\n");
  }
  BOOST_CHECK_EQUAL(python_of_cell("\n \n  # a\n  x = 1\ny = 2"), "\n \n# a\nx = 1\ny = 2\n");
  BOOST_CHECK_EQUAL(python_of_cell("%%time\n  x = 1"), "pass  # %%time\nx = 1\n");
}

BOOST_AUTO_TEST_CASE(ipythons_own_lines_become_python) {
  for (const std::string line :
       {"len?", "str.upper??", "words[0]?", "*int*?", "?len", "?", "%time?", "!./run 'a", "!!ls",
        "% pwd", "/print 1", "pip install numpy"}) {
    BOOST_CHECK_EQUAL(python_of_cell(line), "pass  # " + line + "\n");
  }
  BOOST_CHECK_EQUAL(python_of_cell("files = !ls (\nd[f(a=1)] = %pwd"),
                    "files = []  # !ls (\nd[f(a=1)] = None  # %pwd\n");
  BOOST_CHECK_EQUAL(python_of_cell("!echo \\\n  it's\nx = 1"),
                    "pass  # !echo \\\n#   it's\nx = 1\n");
  BOOST_CHECK_EQUAL(python_of_cell("%time a = f()\nb = %time f()"), "a = f()\nb = f()\n");
}

BOOST_AUTO_TEST_CASE(python_that_looks_like_them_is_left_alone) {
  for (const std::string cell :
       {"def f():\n    \"\"\"\n    >>> f()\n    ...\n    Why?\n    !a\n    \"\"\"\n    ...\n",
        "x = (a\n  %b\n  , c)\n", "x = a \\\n  %b\n", "x = '?'  # why?\n", "x %= 2\ny = x != 1\n",
        "run = 1\n", "load(1)\n", "load.append(1)\n", "f(x)?\n"}) {
    BOOST_CHECK_EQUAL(python_of_cell(cell), cell);
  }
}

std::string notebook_of(const std::vector<std::string>& sources) {
  nlohmann::json cells = nlohmann::json::array();
  for (const std::string& source : sources)
    cells.push_back({{"cell_type", "code"}, {"source", source}});
  return nlohmann::json{{"cells", cells}}.dump();
}

BOOST_AUTO_TEST_CASE(a_function_after_an_unclosed_string_is_seen) {
  const WorkFile file =
      examine({"m.ipynb", notebook_of({"\"\"\"a", "def f(): pass"})}, "m.ipynb", {"f"});
  BOOST_CHECK(file.functions.contains("f"));
}

// The right program, with a cell for each definition.
std::vector<std::string> right_cells() {
  const std::string text = sample_text("motus", "plain.py");
  std::vector<std::string> cells;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find("\ndef ", start), text.size());
    cells.push_back(text.substr(start, end - start));
  }
  return cells;
}

// The report on each of these notebooks.
nlohmann::json graded_notebooks(const std::vector<std::vector<std::string>>& notebooks) {
  const Workspace workspace;
  workspace.write("list.txt", "banane\nbateau\n");
  char name = 'a';
  for (const auto& cells : notebooks) {
    workspace.write(std::string("class/") + name++ + ".ipynb", notebook_of(cells));
  }
  nlohmann::json reports = graded(workspace, "class --dict list.txt");
  BOOST_REQUIRE_EQUAL(reports.size(), notebooks.size());
  return reports;
}

BOOST_AUTO_TEST_CASE(what_runs_in_jupyter_has_all_its_points_and_no_syntax_error) {
  std::vector<std::string> cells = right_cells();
  for (std::size_t i = 0; i < cells.size(); i += 2) {
    std::string indented = "\n  ";
    for (const char c : cells[i]) indented += c == '\n' ? "\n  " : std::string(1, c);
    cells[i] = indented;
  }
  cells.insert(cells.begin() + 2, {"len?", "files = !ls", "from __future__ import annotations",
                                   "import asyncio\nawait asyncio.sleep(3600)"});
  const nlohmann::json reports = graded_notebooks({cells, right_cells()});
  BOOST_CHECK_EQUAL(reports[0].at("points"), 17);
  BOOST_CHECK_EQUAL(reports[0].at("remarks"), reports[1].at("remarks"));
}

BOOST_AUTO_TEST_CASE(a_broken_cell_costs_the_other_cells_nothing) {
  std::vector<std::vector<std::string>> notebooks;
  for (const char* broken : {"x = [1,", "\"\"\"unclosed", "else:\n  pass", ")", "@print", "x = \\",
                             "  return 1", "def calcule_score(n, v:\n  pass"}) {
    std::vector<std::string>& cells = notebooks.emplace_back();
    for (const std::string& cell : right_cells()) cells.insert(cells.end(), {cell, broken});
  }
  for (const nlohmann::json& report : graded_notebooks(notebooks)) {
    BOOST_TEST_INFO_SCOPE(report.dump(1));
    BOOST_CHECK_EQUAL(report.at("points"), 17);
    BOOST_CHECK_EQUAL(report.at("status"), "graded");
    CHECK_CONTAINS(report.at("remarks").dump(), "yntax error");
  }
}

BOOST_AUTO_TEST_CASE(a_broken_cell_costs_its_own_function_and_its_line_is_told) {
  const nlohmann::json report =
      graded_notebooks({{"x = 1\ny = 2", "def calcule_score(n, v):\n  return 1 +"}}).at(0);
  CHECK_CONTAINS(report.at("functions").at("calcule_score").dump(), "line 4");
}

BOOST_AUTO_TEST_SUITE_END()
