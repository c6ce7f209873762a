#include "solve/builder.hpp"

#include <algorithm>

#include "support/parallel.hpp"

namespace motus {
namespace {

// Below this a subtree is too quick to share between threads, or to report by itself.
constexpr std::size_t kLargeSubtree = 256;

Node build_node(const Puzzle& puzzle, const Position& position, const Chooser& choose, WordId guess,
                const Progress& progress) {
  progress.throw_if_stopped();
  Node node{puzzle.word(guess), std::ranges::binary_search(position.targets, guess)};
  if (node.wins && position.targets.size() == 1) return node;

  const std::vector<Branch> branches = puzzle.branches(position, guess);
  node.children.resize(branches.size());
  const auto build_child = [&](std::size_t index) {
    const Position& next = branches[index].position;
    const WordId reply = next.targets.size() == 1 ? next.targets.front() : choose(next);
    node.children[index] = build_node(puzzle, next, choose, reply, progress);
    node.children[index].reached_by = branches[index].verdict;
  };
  if (position.targets.size() < kLargeSubtree) {
    for (std::size_t index = 0; index < branches.size(); ++index) build_child(index);
    return node;
  }
  const auto size_of = [&](std::size_t index) { return branches[index].position.targets.size(); };
  parallel_largest_first(branches.size(), size_of, [&](std::size_t index) {
    build_child(index);
    if (size_of(index) < kLargeSubtree) progress.advance(static_cast<std::int64_t>(size_of(index)));
  });
  if (node.wins) progress.advance(1);
  return node;
}

}  // namespace

Node build_tree(const Puzzle& puzzle, const Position& position, const Chooser& choose,
                std::optional<WordId> first_guess, const Progress& progress) {
  const WordId guess = first_guess ? *first_guess : choose(position);
  Node root = build_node(puzzle, position, choose, guess, progress);
  if (position.targets.size() < kLargeSubtree) progress.advance(std::ssize(position.targets));
  return root;
}

}  // namespace motus
