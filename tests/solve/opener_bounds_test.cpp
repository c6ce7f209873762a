#include "search/exact/opener_bounds.hpp"
#include "search/exact/part_ceilings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/files.hpp"
#include "harness/test.hpp"
#include "solve/plain_solver.hpp"

BOOST_AUTO_TEST_SUITE(opener_bounds_test)

using namespace motus;
using namespace motus::test;

int fewest_collisions_of(const std::vector<Word>& guesses, const std::vector<Word>& targets) {
  int fewest = static_cast<int>(targets.size());
  for (const Word& guess : guesses) fewest = std::min(fewest, plain_collisions(guess, targets));
  return fewest;
}

// Parts of up to 5 targets are not scanned, and those of up to 16 have their targets tried.
exact::Cost plain_opener_bound(const SmallGame& game, const Word& opener) {
  std::map<Verdict, std::vector<Word>> parts;
  for (const Word& target : game.targets) {
    if (target != opener) parts[verdict(opener, target)].push_back(target);
  }
  exact::Cost cost = std::ssize(game.targets);
  for (const auto& [answer, part] : parts) {
    const auto legal = legal_after(game.guesses, {opener, answer}, game.options.hard_mode);
    const int scanned = part.size() > 5 ? fewest_collisions_of(legal, part) : 0;
    const int tried = part.size() <= 16 && fewest_collisions_of(part, part) > 0 ? 1 : 0;
    cost += 2 * std::ssize(part) - 1 + std::max(scanned, tried);
  }
  return cost;
}

// The first game has parts of over 255 targets, and the last more labels than are counted.
BOOST_AUTO_TEST_CASE(every_simd_target_gives_the_bounds_of_a_plain_count) {
  Random random(8);
  for (const auto& [length, alphabet, mode] : {std::tuple{3, 26, HardMode::off},
                                               {5, 7, HardMode::off},
                                               {5, 7, HardMode::hard},
                                               {4, 12, HardMode::ultra_hard},
                                               {9, 4, HardMode::off}}) {
    SmallGame game = scattered_game(random, length, alphabet, 600, 30);
    game.options = {.rules = Rules::wordle, .hard_mode = mode};
    const Puzzle puzzle(game.lexicon(), game.options, game.key());
    const exact::SplitTable table(puzzle, puzzle.start(), kMebibyte, {});
    const exact::Scanner scanner(puzzle, table, [] {});
    const std::vector<exact::Target> targets = table.targets_of(puzzle.start().targets);
    const exact::Problem root = scanner.problem_of(puzzle.start(), targets);
    const bool counts_every_label = table.parts_of_all(0) <= RankedBlock::kCounted;
    BOOST_CHECK_EQUAL(counts_every_label, length < 9);

    std::vector<exact::OpenerBounds::Opener> openers;
    std::vector<exact::Cost> plain;
    for (const exact::Guess guess : {0, 400, 629}) {
      const exact::Cost cost = plain_opener_bound(game, puzzle.word(table.word_of_guess(guess)));
      for (const exact::Cost limit : {cost - 9, cost, exact::kLoss}) {
        openers.push_back({guess, limit});
        plain.push_back(cost);
      }
    }
    exact::Cache cache(kMebibyte);
    const exact::OpenerBounds bounds(scanner, root, cache);
    const std::vector<exact::Cost> first = bounds.of(openers), recalled = bounds.of(openers);
    for (std::size_t i = 0; i < openers.size(); ++i) {
      BOOST_TEST_INFO_SCOPE(length << " letters, guess " << openers[i].guess);
      for (const exact::Cost bound : {first[i], recalled[i]}) {
        BOOST_CHECK_LE(bound, plain[i]);
        if (counts_every_label) BOOST_CHECK_GE(bound, std::min(plain[i], openers[i].limit));
      }
    }
    for (const SimdTarget& simd : simd_targets()) {
      use_simd_target(simd.name);
      exact::Cache empty(kMebibyte);
      BOOST_CHECK_MESSAGE(exact::OpenerBounds(scanner, root, empty).of(openers) == first,
                          simd.name << ", " << length << " letters");
    }
    use_simd_target(simd_targets().front().name);
  }
}

// Few letters make many repeats.
BOOST_AUTO_TEST_CASE(no_guess_makes_more_parts_than_its_ceiling) {
  Random random(10);
  for (const auto& [length, alphabet] : {std::pair{2, 9}, {5, 4}, {5, 26}, {9, 3}, {9, 20}}) {
    SmallGame game = scattered_game(random, length, alphabet, 64, 0);
    game.options = {.rules = Rules::wordle};
    const Puzzle puzzle(game.lexicon(), game.options, game.key());
    const exact::SplitTable table(puzzle, puzzle.start(), kMebibyte, {});
    std::vector<std::vector<exact::Target>> positions(kTileLanes);
    for (std::size_t lane = 0; lane < kTileLanes; ++lane) {
      for (const exact::Target target : table.targets_of(puzzle.start().targets)) {
        if (target == lane || random.below(kTileLanes) <= lane) positions[lane].push_back(target);
      }
    }
    const std::vector<exact::Targets> spans(positions.begin(), positions.end());
    const exact::PartCeilings ceilings(puzzle, table, spans);
    const std::span features(puzzle.features(0), kColumnBlock * puzzle.width());
    for (WordId word = 0; word < kColumnBlock; ++word) {
      ByPosition<std::int16_t> fewer{};
      for (std::size_t lane = 0; lane < kTileLanes; ++lane) {
        std::set<Verdict> verdicts;
        for (const exact::Target target : positions[lane])
          verdicts.insert(verdict(puzzle.word(word), puzzle.word(table.word_of_target(target))));
        fewer[lane] = static_cast<std::int16_t>(verdicts.size() - 1);
      }
      for (const std::uint64_t hopeful : ceilings.above(features, fewer))
        BOOST_REQUIRE((hopeful >> word & 1) != 0);
    }
    BOOST_CHECK_EQUAL(
        ceilings.above(features, {static_cast<std::int16_t>(positions[0].size() * length * 2)})[0],
        0);
  }
}

// With hardly more memory than the table takes, each opener is bounded by itself.
BOOST_AUTO_TEST_CASE(a_proof_ends_on_the_same_tree_without_them) {
  Random random(9);
  SmallGame game = scattered_game(random, 4, 14, 200, 900);
  game.options = {.rules = Rules::wordle, .strategy = Strategy::optimal};
  const auto prove = [&](std::size_t memory) {
    return game.engine().evaluate(game.scope(), {.memory_bytes = memory, .threads = 1});
  };
  const Evaluation with = prove(64 * kMebibyte);
  const Evaluation without = prove(kMebibyte / 2);
  BOOST_CHECK(with.proven() && without.proven());
  BOOST_CHECK(with.classes[0].root == without.classes[0].root);
  BOOST_CHECK_NE(with.nodes, without.nodes);
}

BOOST_AUTO_TEST_SUITE_END()
