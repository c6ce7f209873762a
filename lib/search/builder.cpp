#include "search/builder.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace motus {
namespace {

// Below this a subtree is too quick to share between threads, or to report by itself.
constexpr std::size_t kLargeSubtree = 256;

Node build_node(const Puzzle& puzzle, const Position& position, const Chooser& choose,
                std::span<const WordId> opening, const Progress& progress) {
  progress.throw_if_stopped();
  WordId guess = position.targets.front();
  if (!opening.empty() && !position.clues.allow(puzzle.word(opening.front()))) opening = {};
  if (!opening.empty()) {
    guess = opening.front();
    opening = opening.subspan(1);
  } else if (position.targets.size() > 1) {
    guess = choose(position);
  }
  Node node{puzzle.word(guess), std::ranges::binary_search(position.targets, guess)};
  if (node.wins && position.targets.size() == 1) return node;

  std::vector<WordId> storage;
  const std::vector<Part> parts = puzzle.parts(position, guess, storage);
  node.children.resize(parts.size());
  const auto build_child = [&](std::size_t index) {
    const Part& part = parts[index];
    Node& child = node.children[index];
    if (part.targets.size() == 1 && opening.empty()) {  // Most parts, and they need no position.
      child.guess = puzzle.word(part.targets[0]);
      child.wins = true;
    } else {
      child = build_node(puzzle, puzzle.after(position, guess, part), choose, opening, progress);
    }
    child.reached_by = part.verdict;
  };
  if (position.targets.size() < kLargeSubtree) {
    for (std::size_t index = 0; index < parts.size(); ++index) build_child(index);
    return node;
  }
  const auto size_of = [&](std::size_t index) { return parts[index].targets.size(); };
  parallel_largest_first(parts.size(), size_of, [&](std::size_t index) {
    build_child(index);
    if (size_of(index) < kLargeSubtree) progress.advance(static_cast<std::int64_t>(size_of(index)));
  });
  if (node.wins) progress.advance(1);
  return node;
}

}  // namespace

Node build_tree(const Puzzle& puzzle, const Position& position, const Chooser& choose,
                std::span<const WordId> opening, const Progress& progress) {
  Node root = build_node(puzzle, position, choose, opening, progress);
  if (position.targets.size() < kLargeSubtree) progress.advance(std::ssize(position.targets));
  return root;
}

}  // namespace motus
