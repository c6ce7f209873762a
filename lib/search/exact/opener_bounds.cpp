#include "search/exact/opener_bounds.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cassert>
#include <cstdlib>
#include <new>

#include "base/parallel.hpp"

namespace motus::exact {
namespace {

constexpr int kSmallPart = 16;  // Its targets are tried as guesses, at the square of that.
constexpr int kTinyPart = 5;    // Some guess nearly always tells its targets apart.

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

// A block is skipped only if all its guesses are, so those that share their most common letters go
// together. The best blocks come first, to set a mark for the others. The last is filled up.
std::vector<Guess> columns_by_letters(const Puzzle& puzzle, const SplitTable& table) {
  const int width = puzzle.width();
  std::vector<int> uses(puzzle.feature(0, 0, puzzle.most_copies()));
  const auto kind_of = [&](WordId word, int i) { return puzzle.features(word)[i] - i; };
  for (const WordId target : table.target_words()) {
    for (int i = 0; i < width; ++i) ++uses[kind_of(target, i)];
  }
  std::vector<std::pair<std::vector<std::pair<int, int>>, Guess>> keyed(table.guess_count());
  for (Guess guess = 0; guess < table.guess_count(); ++guess) {
    auto& [letters, own] = keyed[guess];
    for (int i = 0; i < width; ++i) {
      const int kind = kind_of(table.word_of_guess(guess), i);
      letters.emplace_back(-uses[kind], kind);
    }
    std::ranges::sort(letters);
    own = guess;
  }
  std::ranges::sort(keyed);
  std::vector<std::array<Guess, kColumnBlock>> blocks(column_blocks_for(keyed.size()));
  for (std::size_t i = 0; i < blocks.size() * kColumnBlock; ++i)
    blocks[i / kColumnBlock][i % kColumnBlock] = keyed[std::min(i, keyed.size() - 1)].second;
  std::ranges::sort(blocks, {}, [](const auto& block) { return std::ranges::min(block); });
  std::vector<Guess> columns;
  for (const auto& block : blocks) columns.insert(columns.end(), block.begin(), block.end());
  return columns;
}

}  // namespace

// Whether every legal guess has `wanted` collisions in a part, where `known` are certain. The
// answer lowers `wanted` until they all have.
struct OpenerBounds::Question {
  Parts* parts;
  Parts::Open part;
  GuessSet guesses;
  int known;
  int asked;
  int wanted = asked;
};

std::size_t OpenerBounds::bytes_for(const SplitTable& table) {
  return column_blocks_for(table.guess_count()) * kColumnBlock * table.target_count();
}

OpenerBounds::OpenerBounds(const Scanner& scanner, const Problem& root, Cache& cache)
    : scanner_(scanner),
      table_(scanner.table()),
      root_(root),
      columns_(columns_by_letters(scanner.puzzle(), table_)),
      most_parts_(columns_.size() / kColumnBlock),
      cache_(cache),
      labels_(static_cast<std::uint8_t*>(std::aligned_alloc(kColumnBlock, bytes_for(table_)))) {
  assert(!table_.weighted() && root.targets.size() == table_.target_count());
  if (!labels_) throw std::bad_alloc();
  const Puzzle& puzzle = scanner.puzzle();
  std::vector<WordId> words;
  for (const Guess guess : columns_) {
    const std::uint16_t* features =
        puzzle.features(words.emplace_back(table_.word_of_guess(guess)));
    features_.insert(features_.end(), features, features + puzzle.width());
  }
  if (puzzle.hard()) legal_ = puzzle.index_of(words);
  const Splitter splitter(puzzle, table_.target_words());
  parallel_in_order(most_parts_.size(), [&](std::size_t block) { fill(splitter, block); });
}

std::uint8_t* OpenerBounds::labels_of(std::size_t block) const {
  return labels_.get() + block * kColumnBlock * table_.target_count();
}

// The kernel works a column out again sooner than it is read across the rows of the table.
void OpenerBounds::fill(const Splitter& splitter, std::size_t block) {
  const std::size_t rows = table_.target_count();
  const std::size_t padded = (column_blocks_for(rows) | 1) * kColumnBlock;
  std::vector<std::uint8_t> labels(kColumnBlock * padded), ranks;
  ColumnBlock<std::uint8_t> columns;
  Partition partition;
  std::vector<std::uint32_t> order;  // A part's size, then its label, from the largest size.
  for (std::size_t lane = 0; lane < kColumnBlock; ++lane) {
    scanner_.poll();
    const Guess guess = columns_[block * kColumnBlock + lane];
    most_parts_[block] = std::max(most_parts_[block], table_.parts_of_all(guess));
    splitter.split(table_.word_of_guess(guess), partition);
    order.clear();
    for (std::uint32_t label = 0; label < partition.sizes.size(); ++label)
      order.push_back(~partition.sizes[label] << 16 | label);
    boost::sort::pdqsort(order.begin(), order.end());
    ranks.assign(order.size(), 255);
    for (int rank = 0; rank < RankedBlock::kCounted && rank < std::ssize(order); ++rank)
      ranks[order[rank] & 0xFFFF] = static_cast<std::uint8_t>(rank);
    columns[lane] = &labels[lane * padded];
    std::ranges::transform(
        partition.labels, &labels[lane * padded],
        [rank_of = ranks.data()](std::uint32_t label) { return rank_of[label]; });
  }
  simd_target().kernel.table->transpose(columns, rows, labels_of(block), kColumnBlock);
}

// Unless one of its targets tells all the others apart, a part costs as much as with a collision.
void OpenerBounds::try_targets(Parts& parts, Cost limit) const {
  for (const Parts::Open& part : parts.open()) {
    if (part.problem.size() > kSmallPart) break;
    table_.prefetch_target(part.problem.targets, 0);
  }
  for (Parts::Open& part : parts.open()) {
    const Targets targets = part.problem.targets;
    if (parts.lower_bound() >= limit || part.problem.size() > kSmallPart) return;
    std::size_t next = 1;
    const auto tells_apart = [&](Target target) {
      table_.prefetch_target(targets, next++);
      return table_.collisions(targets, table_.guess_of_target(target), 0) == 0;
    };
    if (std::ranges::none_of(targets, tells_apart)) raise_cost(parts, part, 1);
  }
}

// Similar openers have parts in common. Returns whether there is no more to learn of this one.
bool OpenerBounds::recall(Parts& parts, Parts::Open& part) const {
  const std::optional<CacheEntry> known = cache_.find(part.problem);
  if (known) parts.learn(part, *known);
  return known && known->status != CacheEntry::Status::bounded;
}

// Takes the next parts out of `parts`: enough to be worth a round, and no more than may be needed.
void OpenerBounds::ask(Parts& parts, Cost limit, std::vector<Question>& questions) const {
  constexpr Cost kRowsInARound = 200;
  std::vector<Parts::Open>& open = parts.open();
  for (int rows = 0; !open.empty(); open.pop_back()) {
    const int size = open.back().problem.size();
    if (size <= kTinyPart || recall(parts, open.back())) continue;
    const Cost lacking = limit - parts.lower_bound();
    if (rows >= std::min(kRowsInARound, lacking)) break;
    const Cost known = open.back().known.cost - cost_with_collisions(size, 0);
    if (known >= size) continue;
    scanner_.count_node();
    questions.push_back(
        {&parts, open.back(),
         legal_ ? legal_->allowed_by(*open.back().problem.clues) : every_guess(columns_.size()),
         static_cast<int>(known), static_cast<int>(std::min<Cost>(known + lacking, size))});
    rows += size;
  }
}

// In these blocks, keeps the guesses that may have fewer collisions than any so far.
void OpenerBounds::rule_out(std::span<Question> questions, const PartCeilings& ceilings,
                            BlockRange blocks) const {
  ByPosition<std::int16_t> parts{};
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const int beaten = questions[i].part.problem.size() - questions[i].wanted;
    parts[i] = static_cast<std::int16_t>(std::min(beaten, Tiles::kMany - 1));
  }
  const std::size_t tiles = features_.size() / most_parts_.size();
  for (std::size_t block = blocks.first; block < blocks.last; ++block) {
    const auto hopeful = ceilings.above(std::span(features_).subspan(block * tiles, tiles), parts);
    for (std::size_t i = 0; i < questions.size(); ++i) questions[i].guesses[block] &= hopeful[i];
  }
}

void OpenerBounds::count(std::span<Question> questions, std::size_t block) const {
  scanner_.poll();
  const auto fewest_collisions = simd_target().kernel.collisions->fewest_collisions;
  const std::size_t rows_to_fetch =
      (table_.target_count() + questions.size() - 1) / questions.size();
  const std::uint8_t* ahead = labels_of(std::min(block + 1, most_parts_.size() - 1));
  for (Question& question : questions) {
    // Rows are read in no order, so each question fetches its share of the next block.
    for (std::size_t row = 0; row < rows_to_fetch; ++row, ahead += kColumnBlock)
      __builtin_prefetch(ahead, 0, 2);
    const Problem& part = question.part.problem;
    const int certain = std::max(question.known, part.size() - most_parts_[block]);
    if (question.wanted <= certain || question.guesses[block] == 0) continue;
    const RankedBlock columns{labels_of(block), most_parts_[block], question.guesses[block]};
    question.wanted = std::max(certain, fewest_collisions(columns, part.targets, question.wanted));
  }
}

void OpenerBounds::answer(std::span<Question> questions) const {
  const auto group_at = [&](std::size_t first) {
    return questions.subspan(first, std::min(kTileLanes, questions.size() - first));
  };
  std::vector<PartCeilings> ceilings;
  for (std::size_t first = 0; first < questions.size(); first += kTileLanes) {
    std::vector<Targets> positions;
    for (const Question& question : group_at(first))
      positions.push_back(question.part.problem.targets);
    ceilings.emplace_back(scanner_.puzzle(), table_, positions);
  }
  // The best count so far changes less and less, so ever more blocks are ruled out at once.
  for (BlockRange blocks{0, 0}; blocks.last < most_parts_.size();) {
    blocks = {blocks.last, std::min(blocks.last + blocks.last / 3 + 1, most_parts_.size())};
    for (std::size_t i = 0; i < ceilings.size(); ++i)
      rule_out(group_at(i * kTileLanes), ceilings[i], blocks);
    for (std::size_t block = blocks.first; block < blocks.last; ++block) count(questions, block);
  }
}

std::vector<Cost> OpenerBounds::of(std::span<const Opener> openers) const {
  Split split(scanner_, root_);
  std::vector<Parts> all;
  all.reserve(openers.size());
  for (const Opener& opener : openers) {
    Parts& parts = all.emplace_back(split.by(opener.guess));
    for (Parts::Open& part : parts.open()) {
      if (part.problem.size() > kSmallPart) recall(parts, part);
    }
    try_targets(parts, opener.limit);
    put_most_telling_last(parts.open());
  }
  for (std::vector<Question> questions;; questions.clear()) {
    for (std::size_t i = 0; i < all.size(); ++i) ask(all[i], openers[i].limit, questions);
    if (questions.empty()) break;
    answer(questions);
    for (auto& [parts, part, guesses, known, asked, wanted] : questions) {
      raise_cost(*parts, part, wanted);
      if (wanted < asked) part.known.status = CacheEntry::Status::counted;
      cache_.learn(part.problem, part.known);
    }
  }

  std::vector<Cost> bounds;
  bounds.reserve(all.size());
  for (const Parts& parts : all) bounds.push_back(parts.lower_bound());
  return bounds;
}

}  // namespace motus::exact
