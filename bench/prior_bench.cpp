// How the built-in lists play targets that another source draws, by its own frequencies.

#include <array>
#include <cmath>

#include "bench.hpp"
#include "motus/list_reader.hpp"
#include "search/greedy.hpp"

namespace motus::bench {
namespace {

// Exact sums over the games, when a word is drawn in proportion to a power of its frequency.
class Draw {
 public:
  Draw(const WordList& source, double power) : source_(source), power_(power) {}

  void add(const Puzzle& puzzle, const Node& root) { add(puzzle, root, 1); }

  void report(benchmark::State& state, const std::string& name) const {
    state.counters[name + "_mean"] = guesses_ / games_;
    state.counters[name + "_lost%"] = 100 * lost_ / games_;
  }

  void report_calibration(benchmark::State& state) const {
    constexpr std::array kNames{"low", "middle", "high"};
    for (std::size_t i = 0; i < bets_.size(); ++i) {
      if (bets_[i].placed == 0) continue;
      state.counters[kNames[i] + std::string("_shown%")] = 100 * bets_[i].shown / bets_[i].placed;
      state.counters[kNames[i] + std::string("_won%")] = 100 * bets_[i].won / bets_[i].placed;
    }
  }

 private:
  struct Mass {
    double drawn = 0;
    double believed = 0;
  };

  // The guesses that could win while other words were left, by the third that their chance is in.
  struct Bets {
    double placed = 0;
    double shown = 0;
    double won = 0;
  };

  double weight_of(const Word& word) const {
    const auto found = std::ranges::lower_bound(source_.words, word);
    if (found == source_.words.end() || *found != word) return 0;
    return std::pow(source_.weights[found - source_.words.begin()], power_);
  }

  Mass add(const Puzzle& puzzle, const Node& node, int depth) {
    const Mass own =
        node.wins ? Mass{weight_of(node.guess), puzzle.weight(*puzzle.find(node.guess))} : Mass{};
    games_ += own.drawn;
    guesses_ += depth * own.drawn;
    if (depth > Options().tries) lost_ += own.drawn;
    Mass all = own;
    for (const Node& child : node.children) {
      const Mass part = add(puzzle, child, depth + 1);
      all = {all.drawn + part.drawn, all.believed + part.believed};
    }
    if (node.wins && !node.children.empty()) {
      const double chance = own.believed / all.believed;
      Bets& bets = bets_[std::min(static_cast<int>(3 * chance), 2)];
      bets = {bets.placed + all.drawn, bets.shown + chance * all.drawn, bets.won + own.drawn};
    }
    return all;
  }

  const WordList& source_;
  double power_;
  double games_ = 0;
  double guesses_ = 0;
  double lost_ = 0;
  std::array<Bets, 3> bets_{};
};

void play_drawn_targets(benchmark::State& state, const WordList* source, Prior prior, int length) {
  const Lexicon all = Lexicon().with_all_targets();
  const Options options{.prior = prior};
  Draw text(*source, 1);
  Draw game(*source, 0.5);
  for ([[maybe_unused]] auto iteration : state) {
    for (const ClassKey key : all.classes(Rules::motus)) {
      if (key.length != length) continue;
      const Puzzle puzzle(all, options, key);
      const Node root = greedy_tree(puzzle, Criterion::entropy);
      text.add(puzzle, root);
      game.add(puzzle, root);
    }
  }
  text.report(state, "text");
  game.report(state, "game");
  if (prior == Prior::frequency) game.report_calibration(state);
}

const Registration prior_benchmarks([] {
  const std::optional<std::string> path = arguments().text("frequencies");
  if (!path) return;
  static const WordList source = read_list(*path).list;
  if (source.weights.empty()) throw Error("prior.no_frequencies", *path);
  for (int length = 6; length <= 9; ++length) {
    for (const auto& [name, prior] :
         {std::pair("all_targets", Prior::uniform), std::pair("frequency", Prior::frequency)}) {
      const std::string title = "prior/" + std::to_string(length) + "/" + name;
      benchmark::RegisterBenchmark(title.c_str(), play_drawn_targets, &source, prior, length)
          ->Iterations(1)
          ->Unit(benchmark::kMillisecond)
          ->UseRealTime();
    }
  }
});

}  // namespace
}  // namespace motus::bench
