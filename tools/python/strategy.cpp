#include <algorithm>
#include <memory>
#include <numeric>

#include "binding.hpp"

namespace motus::python {
namespace {

// The guesses seldom change from one turn to the next, and are dear to convert.
struct GuessCache {
  std::vector<Word> words;
  py::tuple strings;
};

// Python may keep this after the `Turn` is gone.
struct TurnHandle {
  const Turn* turn;
  GuessCache* cache;
  Alphabet alphabet;

  const Turn& get() const {
    if (turn == nullptr) throw Error("custom.turn_over");
    return *turn;
  }
};

py::tuple guesses_of(const TurnHandle& handle) {
  const std::vector<Word>& guesses = handle.get().guesses();
  if (handle.cache->words != guesses)
    *handle.cache = {guesses, py::tuple(py::cast(handle.alphabet.spell(guesses)))};
  return handle.cache->strings;
}

py::bytearray bytes_of(const std::vector<int>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(int)};
}

std::vector<std::size_t> indices_of(const Turn& turn, const std::optional<Texts>& words,
                                    const Alphabet& alphabet) {
  const std::vector<Word>& legal = turn.guesses();
  std::vector<std::size_t> indices(words ? words->size() : legal.size());
  std::iota(indices.begin(), indices.end(), 0);
  for (std::size_t i = 0; words && i < indices.size(); ++i) {
    const Word word = word_of((*words)[i], alphabet);
    const auto found = std::ranges::lower_bound(legal, word);
    if (found == legal.end() || *found != word) throw Error("custom.illegal", alphabet.spell(word));
    indices[i] = found - legal.begin();
  }
  return indices;
}

// A row for each guess, padded with zeros; and the width of the rows.
std::pair<py::bytearray, std::size_t> part_sizes_of(const TurnHandle& handle,
                                                    const std::optional<Texts>& words) {
  const Turn& turn = handle.get();
  std::vector<std::vector<std::uint32_t>> rows;
  std::size_t width = 1;
  for (const std::size_t index : indices_of(turn, words, handle.alphabet)) {
    width = std::max(width, rows.emplace_back(turn.part_sizes(index)).size());
  }
  std::vector<int> table(rows.size() * width);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::ranges::copy(rows[row], &table[row * width]);
  }
  return {bytes_of(table), width};
}

}  // namespace

CustomStrategy strategy_of(const py::function& function) {
  struct Shared {
    py::function function;
    GuessCache cache;
  };
  const auto destroy = [](const Shared* over) {
    const py::gil_scoped_acquire held;
    delete over;
  };
  return [shared = std::shared_ptr<Shared>(new Shared{function, {{}, py::tuple()}}, destroy)](
             const Turn& turn) {
    const py::gil_scoped_acquire held;
    const auto handle =
        std::make_shared<TurnHandle>(TurnHandle{&turn, &shared->cache, turn.alphabet()});
    const auto end_turn = [](TurnHandle* over) { over->turn = nullptr; };
    const std::unique_ptr<TurnHandle, decltype(end_turn)> guard(handle.get(), end_turn);
    return word_of(shared->function(handle), turn.alphabet());
  };
}

void bind_turn(py::module_& module) {
  py::class_<TurnHandle, std::shared_ptr<TurnHandle>>(module, "Turn")
      .def("targets",
           [](const TurnHandle& handle) { return handle.alphabet.spell(handle.get().targets()); })
      .def("guesses", guesses_of)
      .def("weights", [](const TurnHandle& handle) { return handle.get().weights(); })
      .def("rows",
           [](const TurnHandle& handle) {
             std::vector<std::pair<std::string, std::string>> rows;
             for (const auto& [guess, tiles] : handle.get().rows())
               rows.emplace_back(handle.alphabet.spell(guess),
                                 to_letters(guess, tiles, handle.alphabet));
             return rows;
           })
      .def("tries_left", [](const TurnHandle& handle) { return handle.get().tries_left(); })
      .def("part_counts",
           [](const TurnHandle& handle) { return bytes_of(handle.get().part_counts()); })
      .def("part_sizes", part_sizes_of);
}

}  // namespace motus::python
