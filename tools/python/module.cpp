#include <algorithm>
#include <atomic>
#include <map>
#include <optional>

#include "binding.hpp"

namespace motus::python {
namespace {

std::atomic<Language> current_language = language_of_environment();

std::optional<std::string> as_keyword(Language /*in*/, std::string_view name,
                                      std::string_view value) {
  const std::map<std::string_view, std::string_view> renamed{{"for", "game"}, {"dict", "words"}};
  std::string keyword(renamed.contains(name) ? renamed.at(name) : name);
  std::ranges::replace(keyword, '-', '_');
  if (value.empty()) return keyword;
  const char* quote = value.find_first_not_of("0123456789") == std::string_view::npos ? "" : "\"";
  return keyword + "=" + quote + std::string(value) + quote;
}

void raise_as_python(const Error& error) {
  const char* name = "Error";
  if (error.kind() == Error::Kind::bad_input) name = "InputError";
  if (error.kind() == Error::Kind::no_answer) name = "NoAnswer";
  const py::object type = py::module_::import("motus._errors").attr(name);
  py::dict values;
  for (const NamedValue& value : named_values(error)) {
    py::list items;
    // As in a file's name, a byte that is not UTF-8 becomes a surrogate.
    for (const std::string& item : value.items) {
      items.append(py::bytes(item).attr("decode")("utf-8", "surrogateescape"));
    }
    values[value.name.c_str()] = value.is_list ? py::object(items) : py::object(items[0]);
  }
  const py::object raised =
      type(describe(error, language()), error.code(), values, remedy_of(error, language()));
  PyErr_SetObject(type.ptr(), raised.ptr());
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
  motus::set_option_wording(as_keyword);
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
