#include "search/exact/opener_bounds.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <new>
#include <numeric>

#include "base/parallel.hpp"

namespace motus::exact {
namespace {

// Each target takes two guesses, one more for a collision, and one may be guessed at once.
constexpr Cost cost_with_collisions(int targets, Cost collisions) {
  return Cost{2} * targets - 1 + collisions;
}

// The gain for each row read is highest where a part has as many targets as the best guess has
// parts: fewer collide little, and the size of more already says that they do.
void put_most_telling_last(std::vector<Parts::Open>& parts) {
  std::ranges::stable_sort(parts, {}, [](const Parts::Open& part) {
    const double ratio = static_cast<double>(part.problem.size()) / part.problem.most_parts;
    return std::min(ratio, 1 / ratio);
  });
}

void raise_cost(Parts& parts, Parts::Open& part, int collisions) {
  parts.learn(part,
              {cost_with_collisions(part.problem.size(), collisions), 0, part.known.most_parts});
}

}  // namespace

// Whether every legal guess has `wanted` collisions in a part, where `known` are certain. The
// answer lowers `wanted` until they all have.
struct OpenerBounds::Question {
  Parts* parts;
  Parts::Open part;
  GuessSet legal;
  int known;
  int wanted;
};

std::size_t OpenerBounds::bytes_for(const SplitTable& table) {
  return column_blocks_for(table.guess_count()) * kColumnBlock * table.target_count();
}

OpenerBounds::OpenerBounds(const Scanner& scanner, const Problem& root)
    : scanner_(scanner),
      table_(scanner.table()),
      root_(root),
      labels_(static_cast<std::uint8_t*>(std::aligned_alloc(kColumnBlock, bytes_for(table_)))) {
  assert(!table_.weighted() && root.targets.size() == table_.target_count());
  if (!labels_) throw std::bad_alloc();
  parallel_in_order(column_blocks_for(table_.guess_count()),
                    [&](std::size_t block) { fill(block); });
}

std::uint8_t* OpenerBounds::labels_of(std::size_t block) const {
  return labels_.get() + block * kColumnBlock * table_.target_count();
}

void OpenerBounds::fill(std::size_t block) {
  std::vector<Target> parts(table_.target_count());
  std::vector<int> sizes;
  std::vector<Target> order;
  std::vector<std::uint8_t> ranks;
  for (std::size_t lane = 0; lane < kColumnBlock; ++lane) {
    scanner_.poll();
    // The last guess fills its block.
    const auto guess =
        static_cast<Guess>(std::min(block * kColumnBlock + lane, table_.guess_count() - 1));
    sizes.assign(table_.number_parts(root_.targets, guess, parts.data()), 0);
    for (const Target part : parts) ++sizes[part];
    order.resize(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](Target part) { return sizes[part]; });
    ranks.assign(sizes.size(), 255);
    for (int rank = 0; rank < RankedBlock::kCounted && rank < std::ssize(order); ++rank) {
      ranks[order[rank]] = static_cast<std::uint8_t>(rank);
    }
    std::uint8_t* out = labels_of(block) + lane;
    const std::uint8_t* rank_of = ranks.data();
    for (const Target part : parts) {
      *out = rank_of[part];
      out += kColumnBlock;
    }
  }
}

// Unless one of its targets tells all the others apart, a part costs as much as with a collision.
void OpenerBounds::try_targets(Parts& parts, Cost limit) const {
  constexpr int kSmallPart = 16;  // The work grows with the square.
  for (Parts::Open& part : parts.open()) {
    const Targets targets = part.problem.targets;
    if (parts.lower_bound() >= limit || part.problem.size() > kSmallPart) return;
    const auto tells_apart = [&](Target target) {
      return table_.collisions(targets, table_.guess_of_target(target), 0) == 0;
    };
    if (std::ranges::none_of(targets, tells_apart)) raise_cost(parts, part, 1);
  }
}

// Takes the next parts out of `parts`: enough to be worth a round, and no more than may be needed.
void OpenerBounds::ask(Parts& parts, Cost limit, std::vector<Question>& questions) const {
  constexpr Cost kRowsInARound = 100;
  constexpr int kTinyPart = 5;  // Some guess nearly always tells its targets apart.
  const Cost lacking = limit - parts.lower_bound();
  std::vector<Parts::Open>& open = parts.open();
  for (int rows = 0; rows < std::min(kRowsInARound, lacking) && !open.empty(); open.pop_back()) {
    const int size = open.back().problem.size();
    const Cost known = open.back().known.cost - cost_with_collisions(size, 0);
    if (size <= kTinyPart || known >= size) continue;
    scanner_.count_node();
    questions.push_back({&parts, open.back(), scanner_.allowed_by(open.back().problem),
                         static_cast<int>(known),
                         static_cast<int>(std::min<Cost>(known + lacking, size))});
    rows += size;
  }
}

void OpenerBounds::answer(std::span<Question> questions) const {
  const auto fewest_collisions = simd_target().kernel.collisions->fewest_collisions;
  const std::size_t blocks = column_blocks_for(table_.guess_count());
  const std::size_t rows_to_fetch = table_.target_count() / questions.size();
  for (std::size_t block = 0; block < blocks; ++block) {
    scanner_.poll();
    const int most_parts = table_.parts_of_all(static_cast<Guess>(block * kColumnBlock));
    const std::uint8_t* ahead = labels_of(std::min(block + 1, blocks - 1));
    for (Question& question : questions) {
      // Rows are read in no order, so each question fetches its share of the next block.
      for (std::size_t row = 0; row < rows_to_fetch; ++row, ahead += kColumnBlock) {
        __builtin_prefetch(ahead, 0, 2);
      }
      const Problem& part = question.part.problem;
      const int certain = std::max(question.known, part.size() - most_parts);
      if (question.wanted <= certain || question.legal[block] == 0) continue;
      const RankedBlock columns{labels_of(block), most_parts, question.legal[block]};
      question.wanted =
          std::max(certain, fewest_collisions(columns, part.targets, question.wanted));
    }
  }
}

std::vector<Cost> OpenerBounds::of(std::span<const Opener> openers) const {
  Split split(scanner_, root_);
  std::vector<Parts> all;
  all.reserve(openers.size());
  for (const Opener& opener : openers) {
    Parts& parts = all.emplace_back(split.by(opener.guess));
    try_targets(parts, opener.limit);
    put_most_telling_last(parts.open());
  }
  for (std::vector<Question> questions;; questions.clear()) {
    for (std::size_t i = 0; i < all.size(); ++i) ask(all[i], openers[i].limit, questions);
    if (questions.empty()) break;
    answer(questions);
    for (Question& question : questions)
      raise_cost(*question.parts, question.part, question.wanted);
  }

  std::vector<Cost> bounds;
  bounds.reserve(all.size());
  for (const Parts& parts : all) bounds.push_back(parts.lower_bound());
  return bounds;
}

}  // namespace motus::exact
