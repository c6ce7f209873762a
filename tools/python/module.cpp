#include <atomic>

#include "binding.hpp"

namespace motus::python {
namespace {

std::atomic<Language> current_language = language_of_environment();

void raise_as_python(const Error& error) {
  const char* name = "Error";
  if (error.kind() == Error::Kind::bad_input) name = "InputError";
  if (error.kind() == Error::Kind::no_answer) name = "NoAnswer";
  const py::object type = py::module_::import("motus._errors").attr(name);
  PyErr_SetObject(type.ptr(), type(describe(error, language()), error.code()).ptr());
}

}  // namespace

Language language() { return current_language; }

}  // namespace motus::python

PYBIND11_MODULE(_core, module) {
  using namespace motus::python;
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const motus::Error& error) {
      raise_as_python(error);
    }
  });
  module.attr("version") = MOTUS_VERSION;
  module.def("set_language", [](const std::string& name) {
    std::vector<std::string_view> names;
    for (const motus::Language offered : motus::languages()) {
      if (names.emplace_back(name_of(offered)) != name) continue;
      current_language = offered;
      return;
    }
    throw motus::Error("option.bad_choice", "language", name, names);
  });
  bind_words(module);
  bind_turn(module);
  bind_engine(module);
}
