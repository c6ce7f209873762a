#include "binding.hpp"
#include "motus/batch.hpp"
#include "motus/list_reader.hpp"
#include "motus/text.hpp"

namespace motus::python {
namespace {

std::string_view utf8_of(const py::str& text) {
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw py::error_already_set();
  return {bytes, static_cast<std::size_t>(size)};
}

// For "auto", it has the symbols of `words`.
Alphabet alphabet_for(const std::optional<std::string>& name, const Texts& words) {
  if (name != "auto") return name ? Alphabet::named(*name) : Alphabet();
  std::string text;
  for (const py::str& word : words) text.append(utf8_of(word)) += ' ';
  return Alphabet::of(text);
}

void require_one_length(const Word& guess, const Word& target, const Alphabet& alphabet) {
  if (guess.size() == target.size()) return;
  throw Error("verdict.lengths_differ", alphabet.spell(guess), alphabet.spell(target));
}

// `out` is a C-ordered NumPy array of unsigned numbers. The buffer protocol spares a dependency on
// NumPy's own interface, which changes between its versions.
void fill_verdicts(const Texts& rows, const Texts& columns, const py::buffer& out,
                   const Alphabet& alphabet) {
  const std::vector<Word> guesses = words_of(rows, alphabet);
  const std::vector<Word> targets = words_of(columns, alphabet);
  for (const std::vector<Word>* words : {&targets, &guesses}) {
    for (const Word& word : *words) {
      if (!targets.empty()) require_one_length(word, targets.front(), alphabet);
    }
  }
  const py::buffer_info numbers = out.request(true);
  const TargetBatch batch(targets);
  const auto fill = [&]<class Code>(Code* codes) {
    batch.verdicts(guesses, std::span(codes, static_cast<std::size_t>(numbers.size)));
  };
  const py::gil_scoped_release released;
  switch (numbers.itemsize) {
    case 1: fill(static_cast<std::uint8_t*>(numbers.ptr)); break;
    case 2: fill(static_cast<std::uint16_t*>(numbers.ptr)); break;
    default: fill(static_cast<std::uint32_t*>(numbers.ptr));
  }
}

ListReading list_from(const Texts& words, std::vector<double> weights,
                      const std::optional<std::string>& name) {
  std::vector<std::string_view> texts;
  texts.reserve(words.size());
  for (const py::str& word : words) texts.push_back(utf8_of(word));
  const Alphabet alphabet = name ? alphabet_for(name, words) : alphabet_of_list(texts, "Python");
  return {.list = {words_of(words, alphabet), std::move(weights)}, .alphabet = alphabet};
}

// The alphabet's name, letters and borrowed letters, the words, their weights, and those that are
// drawn.
using ListState = std::tuple<std::string, std::string, std::u32string, std::string,
                             std::vector<double>, std::string>;

ListState state_of(const ListReading& reading) {
  const Alphabet& alphabet = reading.alphabet;
  return {std::string(alphabet.name()),
          alphabet.spell(alphabet.letters()),
          std::u32string(alphabet.borrowed()),
          join(alphabet.spell(reading.list.words), " "),
          reading.list.weights,
          join(alphabet.spell(reading.drawn), " ")};
}

ListReading list_in(const ListState& state) {
  const auto& [name, letters, borrowed, words, weights, drawn] = state;
  ListReading reading;
  if (!name.empty())
    reading.alphabet = name == "auto" ? Alphabet::of(letters) : Alphabet::named(name);
  reading.alphabet = reading.alphabet.borrowing(borrowed);
  const auto words_in = [&](std::string_view text) {
    std::vector<Word> found;
    for (const std::string_view word : split_on_spaces(text))
      found.push_back(reading.alphabet.word(word));
    return found;
  };
  reading.list = {words_in(words), weights};
  reading.drawn = words_in(drawn);
  return reading;
}

}  // namespace

Word word_of(const py::str& text, const Alphabet& alphabet) { return alphabet.word(utf8_of(text)); }

std::vector<Word> words_of(const Texts& texts, const Alphabet& alphabet) {
  std::vector<Word> words;
  words.reserve(texts.size());
  for (const py::str& text : texts) words.push_back(word_of(text, alphabet));
  return words;
}

void bind_words(py::module_& module) {
  py::class_<Alphabet>(module, "Alphabet")
      .def(py::init(&alphabet_for))
      .def("length",
           [](const Alphabet& self, const py::str& word) { return word_of(word, self).size(); });
  module.def("verdict", [](const py::str& typed, const py::str& secret, const Alphabet& alphabet) {
    const Word guess = word_of(typed, alphabet);
    const Word target = word_of(secret, alphabet);
    require_one_length(guess, target, alphabet);
    return to_letters(guess, verdict(guess, target), alphabet);
  });
  module.def("verdict_of_code",
             [](const py::str& typed, std::uint32_t code, const Alphabet& alphabet) {
               const Word guess = word_of(typed, alphabet);
               return to_letters(guess, verdict_of_code(code, guess.size()), alphabet);
             });
  module.def("fill_verdicts", fill_verdicts);

  py::class_<ListReading>(module, "WordList")
      .def(py::init(&list_from))
      .def(py::pickle(&state_of, &list_in));
  py::class_<Lexicon>(module, "Lexicon")
      .def("targets", [](const Lexicon& self,
                         int length) { return self.alphabet().spell(self.targets({length})); })
      .def("guesses", [](const Lexicon& self,
                         int length) { return self.alphabet().spell(self.guesses({length})); })
      .def("accepts",
           [](const Lexicon& self, std::string_view text) {
             return self.accepts(self.alphabet().parse(text).value_or(Word()));
           })
      .def("weights", [](const Lexicon& self, const Texts& words) {
        return self.weights(words_of(words, self.alphabet()));
      });
  module.attr("max_length") = kMaxLength;
}

}  // namespace motus::python
