#pragma once

#include <functional>
#include <string>
#include <vector>

#include "motus/boards.hpp"
#include "motus/hangman.hpp"
#include "motus/opener_grid.hpp"
#include "motus/random_play.hpp"
#include "motus/report.hpp"
#include "motus/request.hpp"

/// What a request asks for. Making a job checks the request and reads its files. `run` does the
/// long work, under the limits of `controls_of` with the front end's own stop and progress.
namespace motus {

/// The operands are a first letter, a mask or rows.
struct AdviceJob {
  explicit AdviceJob(const Request& request);
  Advice run(const Controls& controls) const;

  Engine engine;
  GameSoFar game;
  std::size_t top;
  std::vector<Word> grouped_by;
  bool chose_wordle_rules = false;  ///< Letters are known, but not the first.
};

/// For a request that has "boards".
BoardsSoFar boards_of(const Request& request, const Engine& engine);

/// For a request whose "game" is hangman. The operands are its mask.
LetterAdvice advise_hangman(const Request& request, const Engine& engine);

/// The operands are moves, and perhaps a share text.
struct ReviewJob {
  /// `more_text` adds to the share text. It is told whether the verdicts are known without it.
  explicit ReviewJob(const Request& request,
                     const std::function<std::string(bool has_verdicts)>& more_text = {});
  Review run(const Controls& controls) const;

  PlayedGame game;
  Engine engine;
  bool chose_game = false;  ///< The share text did, since the request named no game and no list.
};

/// Reviews several games under one request. Its lists are read once, and a move that was judged in
/// the same position is not judged again.
class ReviewSeries {
 public:
  explicit ReviewSeries(Request request);

  /// The moves are as the operands of a `ReviewJob`.
  Review run(std::vector<std::string> moves, const std::optional<std::string>& target,
             const std::string& share_text, const Controls& controls);

 private:
  Request request_;
  JudgedMoves judged_;
};

TreeFormat tree_format_named(const std::string& name);

class EvaluationJob {
 public:
  explicit EvaluationJob(const Request& request);

  /// Plays, compares, ranks or replays, and writes the files of "tree" and "html".
  Evaluation run(Controls controls) const;

  /// For a request that has "boards", that has "grid", whose "strategy" is random, or whose "game"
  /// is hangman.
  OpenerGrid run_grid(const Controls& controls) const;
  RandomEvaluation run_random(const Controls& controls) const;
  BoardsEvaluation run_boards(const Controls& controls) const;
  HangmanEvaluation run_hangman(const Controls& controls) const;

  /// Writes a tree as "tree" and "tree-format" would.
  void save_tree(const Evaluation& evaluation, const std::string& path, const std::string& format,
                 bool force) const;

  /// The lists' names alone: a report gets shared, and a folder may name its owner.
  ReportSources sources() const;

  /// The files that a tree must not replace.
  std::vector<std::string> inputs() const { return request_.files({"tree"}); }

  const Engine& engine() const { return engine_; }

 private:
  Controls with_files(Controls controls) const;
  void require_page_replaceable() const;
  Evaluation evaluate(const Controls& controls) const;

  Request request_;
  Engine engine_;
  Scope scope_;
  std::vector<Word> secrets_;
  std::vector<Opening> openings_;
};

/// Whether "game" is hangman. Throws for the simple game, which has no solver.
bool is_hangman(const Request& request);

}  // namespace motus
