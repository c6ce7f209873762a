#pragma once

#include <map>
#include <vector>

#include "trees/tree_file.hpp"

namespace motus {

/// Rebuilds a strategy from its games, trusting nothing but the scalar verdict. The first fault is
/// thrown as a `no_answer` error, whose first value says where.
class Replay {
 public:
  Replay(Lexicon lexicon, Rules rules, HardMode hard_mode)
      : lexicon_(std::move(lexicon)), rules_(rules), hard_mode_(hard_mode) {}

  void add(std::span<const ClaimedRow> rows, std::size_t line);

  /// The classes that the games belong to.
  std::vector<ClassKey> classes() const;

  /// Hands over the tree of a class, which must have a game for each target.
  Node take(ClassKey key);

 private:
  Lexicon lexicon_;
  Rules rules_;
  HardMode hard_mode_;
  std::map<ClassKey, Node> roots_;
};

}  // namespace motus
