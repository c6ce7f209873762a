#pragma once

#include <pybind11/functional.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <functional>
#include <vector>

#include "motus/engine.hpp"

/// `motus._core`, which the Python files of motus/ give its keywords, docstrings and result types.
namespace motus::python {

namespace py = pybind11;

Language language();

void bind_words(py::module_& module);
void bind_engine(py::module_& module);
void bind_turn(py::module_& module);

/// Runs `work` without the GIL. Ctrl-C stops it, and is raised once it has ended.
void run_long(Controls controls, const std::function<void(const Controls&)>& work);

/// The same on this thread alone, for work that calls a strategy written in Python.
void run_here(Controls controls, const std::function<void(const Controls&)>& work);

/// Calls `function` with a turn, for each guess. It takes the GIL for that, and may be copied
/// without it.
CustomStrategy strategy_of(const py::function& function);

/// Python sees a `Word` only as a `str`, which an alphabet reads and spells.
using Texts = std::vector<py::str>;
Word word_of(const py::str& text, const Alphabet& alphabet);
std::vector<Word> words_of(const Texts& texts, const Alphabet& alphabet);

}  // namespace motus::python
