#include "motus/boards.hpp"
#include "search/boards/board_ranking.hpp"

namespace motus {

BoardsSoFar::BoardsSoFar(int boards, Rules rules, std::optional<int> length,
                         const Alphabet& alphabet)
    : rules_(rules) {
  require_boards({}, boards);
  boards_.assign(boards, GameSoFar(rules, length, alphabet));
}

bool BoardsSoFar::is_won(std::size_t board) const {
  const std::vector<Row>& rows = boards_.at(board).rows();
  return !rows.empty() && rows.back().verdict.is_win();
}

void BoardsSoFar::add(std::string_view text) {
  std::vector<GameSoFar> next = boards_;
  const Alphabet alphabet = next.front().alphabet();
  const auto written = split_row(text, alphabet);
  if (!written) {
    if (alphabet.parse(trim(text))) throw Error("boards.count", shorten(text), 0, boards_.size());
    for (GameSoFar& board : next) board.add(text);
    const std::vector<Row>& rows = next.front().rows();
    if (rows != boards_.front().rows())
      throw Error("boards.count", alphabet.spell(rows.back().guess), 1, next.size());
    if (!next.front().clues().empty()) throw Error("boards.known_letters", shorten(text));
    boards_ = std::move(next);
    return;
  }
  const Word guess = alphabet.word(written->first);
  const std::string spelled = alphabet.spell(guess);
  const std::vector<std::string_view> verdicts = split_at(written->second, ",");
  if (verdicts.size() != next.size())
    throw Error("boards.count", spelled, verdicts.size(), next.size());
  bool is_played = false;
  for (std::size_t board = 0; board < next.size(); ++board) {
    const bool is_dash = verdicts[board] == "-";
    if (is_dash && !is_won(board)) throw Error("boards.not_won", spelled, board + 1);
    if (is_dash) continue;
    const Row row{guess, parse_verdict(guess, verdicts[board], rules_, alphabet)};
    if (!is_won(board)) {
      next[board].add(row);
      is_played = true;
    } else if (const Word& secret = next[board].rows().back().guess;
               secret.size() != guess.size() || verdict(guess, secret) != row.verdict) {
      throw Error("boards.already_won", spelled, board + 1, alphabet.spell(secret));
    }
  }
  if (!is_played) throw Error("boards.after_win", spelled);
  boards_ = std::move(next);
  guesses_.push_back(guess);
}

void BoardsSoFar::undo() {
  if (guesses_.empty()) return;
  for (GameSoFar& board : boards_) {
    if (board.rows().size() == guesses_.size()) board.undo();
  }
  guesses_.pop_back();
}

}  // namespace motus
