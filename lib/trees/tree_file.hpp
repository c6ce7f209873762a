#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "motus/evaluation.hpp"
#include "motus/real_games.hpp"
#include "words/word_traits.hpp"

/// The three formats of docs/trees.md.
namespace motus {

/// What a JSON tree says of how it was made.
struct TreeHeader {
  Rules rules = Rules::motus;
  HardMode hard_mode = HardMode::off;
  bool all_targets = false;
  int tries = 0;
  std::string digest;
  std::vector<ClassKey> classes;
  std::optional<Vocabulary> vocabulary;
  std::optional<Edition> edition;  ///< A text tree names none.
  std::optional<RealGame> game;
};

/// A guess as a file states it.
struct ClaimedRow {
  Word guess;
  std::optional<Verdict> verdict;
  bool denies_win = false;
};

/// Receives each game of a file, the target last. `line` is 0 where lines mean nothing.
using GameSink = std::function<void(std::span<const ClaimedRow> rows, std::size_t line)>;

std::string write_json_tree(const Evaluation& evaluation);

/// Whether the file starts as `write_json_tree` starts one, even if the rest is damaged.
bool is_json_tree(std::string_view bytes);

/// These take UTF-8, and throw `Error` for what is not of their format. `name` stands for the file,
/// which is refused if it is far too large for lists of so many `words`.
void read_json_tree(std::string_view text, const std::string& name, const Alphabet& alphabet,
                    std::size_t words, const std::function<void(const TreeHeader&)>& on_header,
                    const GameSink& on_game);
void read_text_tree(std::string_view text, const std::string& name, const Alphabet& alphabet,
                    const GameSink& on_game);

/// Reads any of the formats. A text tree has a header too, with the defaults.
void read_tree(std::string_view text, const std::string& name, const Lexicon& lexicon,
               const std::function<void(const TreeHeader&)>& on_header, const GameSink& on_game);

/// The classes that a tree which has those of `seen` must cover.
std::vector<ClassKey> classes_to_cover(const Lexicon& lexicon, Rules rules,
                                       const std::vector<ClassKey>& seen, const Scope& scope = {});

}  // namespace motus
