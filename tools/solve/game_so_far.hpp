#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "motus/verdict.hpp"

namespace motus::tools {

/// What the user has told of a game. Each method throws `Error` and changes nothing if its input
/// disagrees with what came before.
class GameSoFar {
 public:
  GameSoFar(Rules rules, std::optional<int> length) : rules_(rules), length_(length) {}

  /// A first letter, a mask or `WORD=VERDICT`.
  void add_operand(std::string_view text);

  void add(const Row& row);
  void require_playable(const Word& guess) const;
  void undo() { rows_.pop_back(); }

  /// False until the first letter is known, where the rules give one.
  bool has_class() const { return rules_ == Rules::wordle || first_letter_.has_value(); }
  ClassKey key() const;
  const std::vector<Row>& rows() const { return rows_; }

 private:
  void settle(std::string_view text, std::optional<int> length, std::optional<char> first_letter);

  Rules rules_;
  std::optional<int> length_;
  std::optional<char> first_letter_;
  std::vector<Row> rows_;
};

}  // namespace motus::tools
