#include "engine/review.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engine/best_move.hpp"
#include "engine/play_out.hpp"
#include "feedback/notation.hpp"
#include "words/alphabet.hpp"
#include "words/candidates.hpp"

namespace motus {
namespace {

constexpr int kTopMark = 99;
constexpr int kEvenLuck = 50;
constexpr double kTolerance = 1e-9;

// What a guess that tells nothing would cost.
double cost_of_wasting(const Puzzle& puzzle, const RowReview& review, const Progress& progress) {
  Position later = puzzle.start();
  --later.tries;
  const double after = play_out(puzzle, later, progress).guesses / weight_of(puzzle, later);
  const double cost = 1 + after - review.best.expected_guesses;
  // Perfect play goes on as if the guess had not been made, so it costs one at most.
  return review.proven ? std::min(cost, 1.0) : cost;
}

int skill_of(const Puzzle& puzzle, const RowReview& review, const Progress& progress) {
  if (review.best.word == review.played.word) return kTopMark;
  if (review.played.bits < kTolerance) return 0;
  const double range = std::max(cost_of_wasting(puzzle, review, progress), kTolerance);
  const double added_risk = std::max(review.played.loss_chance - review.best.loss_chance, 0.0);
  const double mark = kTopMark * (1 - review.cost() / range) * (1 - added_risk) + kTolerance;
  return static_cast<int>(std::clamp(mark, 0.0, kTopMark - 1.0));
}

// Counts a word for each row at which it is still possible.
class ReviewMeter {
 public:
  ReviewMeter(std::vector<Word> words, std::span<const Row> rows, const ReviewReport& report)
      : report_(report) {
    for (const Row& row : rows) {
      total_ += std::ssize(words);
      std::erase_if(words,
                    [&](const Word& word) { return verdict(row.guess, word) != row.verdict; });
    }
  }

  void advance(double words) {
    const std::scoped_lock lock(mutex_);
    in_row_ += words;
    if (!report_ || total_ == 0) return;
    report_(std::min(total_, done_ + static_cast<std::int64_t>(in_row_)), total_);
  }

  void finish_row(std::size_t words) {
    done_ += static_cast<std::int64_t>(words);
    in_row_ = 0;
    advance(0);
  }

 private:
  const ReviewReport& report_;
  std::mutex mutex_;
  std::int64_t total_ = 0;
  std::int64_t done_ = 0;
  double in_row_ = 0;
};

void judge_choice(const Puzzle& puzzle, const Progress& progress, ReviewMeter& meter,
                  RowReview& review) {
  const std::size_t words = puzzle.start().targets.size();
  const Choice choice =
      judge_move(puzzle, *puzzle.find(review.row.guess), progress,
                 [&](double share) { meter.advance(share * static_cast<double>(words)); });
  review.played = choice.played;
  review.best = choice.best;
  review.proven = choice.proven;
  review.skill = skill_of(puzzle, review, progress);
  meter.finish_row(words);
}

void judge_outcome(const Puzzle& puzzle, RowReview& review) {
  const Position& start = puzzle.start();
  const WordId guess = *puzzle.find(review.row.guess);
  const std::vector<Branch> branches = puzzle.branches(start, guess);
  const bool won = review.row.verdict.is_win();
  const Position after =
      won ? Position{{guess}}
          : std::ranges::find(branches, review.row.verdict, &Branch::verdict)->position;
  const double total = weight_of(puzzle, start);
  const double left = weight_of(puzzle, after);
  review.words_before = start.targets.size();
  review.words_after = puzzle.words_of(after.targets);
  review.bits_gained = std::log2(total / left);

  // Equal outcomes count for half, so that the mean luck of any guess is even.
  double beaten = won ? left / 2 : 0;
  for (const Branch& branch : branches) {
    const double other = weight_of(puzzle, branch.position);
    if (won || other > left * (1 + kTolerance)) {
      beaten += other;
    } else if (other >= left * (1 - kTolerance)) {
      beaten += other / 2;
    }
  }
  review.luck = std::min(kTopMark, static_cast<int>(100 * beaten / total + kTolerance));
}

void require_game(std::span<const Row> rows, const Options& options,
                  const std::optional<Word>& target, const Alphabet& alphabet) {
  if (target) require_letters(*target, alphabet);
  if (std::ssize(rows) > options.tries) {
    throw Error("review.too_many_rows", rows.size(), options.tries);
  }
  Clues clues(options.hard_mode);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    if (i > 0 && rows[i - 1].verdict.is_win()) {
      throw Error("review.after_win", alphabet.spell(row.guess), alphabet.spell(rows[i - 1].guess));
    }
    if (const auto clue = clues.first_ignored(row.guess)) {
      throw Error(options.hard_mode == HardMode::hard ? "review.not_hard" : "review.ignores_clue",
                  alphabet.spell(row.guess), alphabet.spell(clue->letter),
                  name_of(options.hard_mode));
    }
    if (target && row.guess.size() != target->size()) {
      throw Error("verdict.lengths_differ", alphabet.spell(row.guess), alphabet.spell(*target));
    }
    if (target && verdict(row.guess, *target) != row.verdict) {
      throw Error(Error::Kind::no_answer, "review.other_verdict", i + 1, alphabet.spell(row.guess),
                  alphabet.spell(*target),
                  to_letters(row.guess, verdict(row.guess, *target), alphabet),
                  to_letters(row.guess, row.verdict, alphabet));
    }
    clues.add(row);
  }
}

// Every row is judged on the same words, so the search widens from the first row or not at all.
bool must_widen(const Lexicon& lexicon, const Options& options, ClassKey key,
                std::span<const Row> rows, const std::optional<Word>& target) {
  const Puzzle end(lexicon, options, key, rows);
  if (target) return !lexicon_for(lexicon, options.prior).is_target(*target);
  if (!end.start().targets.empty()) return end.widened();
  const std::size_t index = end.contradicting_row().value_or(0);
  throw Error(Error::Kind::no_answer, "review.no_word", index + 1,
              text_of(rows[index], lexicon.alphabet()));
}

// All that a move's marks depend on, but for the lists and the rows.
std::string setting_of(const Lexicon& words, const Options& options, bool widened,
                       const std::optional<Word>& target) {
  const std::optional<RealGame> game = real_game_of(words);
  std::string text = target && !words.is_target(*target) ? target->str() : "";
  for (const int number : {static_cast<int>(options.rules), options.tries,
                           static_cast<int>(options.hard_mode), static_cast<int>(options.prior),
                           game ? static_cast<int>(*game) : -1, widened ? (target ? 1 : 2) : 0}) {
    text += " " + std::to_string(number);
  }
  return text;
}

void average_marks(Review& review) {
  int counted = 0;
  int skill = 0;
  int luck = 0;
  for (const RowReview& row : review.rows) {
    if (row.words_before == 1 && row.row.verdict.is_win()) continue;
    ++counted;
    skill += row.skill;
    luck += row.luck;
  }
  review.skill = counted == 0 ? kTopMark : skill / counted;
  review.luck = counted == 0 ? kEvenLuck : luck / counted;
}

}  // namespace

Review review_game(const Lexicon& lexicon, const Options& options, std::span<const Row> rows,
                   std::optional<Word> target, const Progress& progress, const ReviewReport& report,
                   JudgedMoves* judged) {
  if (rows.empty()) throw Error("review.no_rows");
  const auto win = std::ranges::find_if(rows, &Verdict::is_win, &Row::verdict);
  if (!target && win != rows.end()) target = win->guess;
  require_game(rows, options, target, lexicon.alphabet());

  const ClassKey key = ClassKey::of(target.value_or(rows.front().guess), options.rules);
  Review review{.options = options,
                .target = target,
                .widened = must_widen(lexicon, options, key, rows, target),
                .alphabet = lexicon.alphabet()};
  if (std::ssize(rows) == options.tries) review.result = Review::Result::lost;
  if (win != rows.end()) review.result = Review::Result::won;

  // As in advice, every accepted word is then possible, and counts by its frequency.
  Options counted = options;
  if (review.widened && lexicon.has_weights()) counted.prior = Prior::frequency;
  Lexicon words =
      lexicon_for(review.widened ? with_guesses_as_targets(lexicon) : lexicon, counted.prior);
  std::string position = setting_of(words, counted, review.widened, target);
  if (target) {
    words = with_answer(words, *target);
  } else if (review.widened) {
    words = lexicon_for(words, Prior::frequency);  // The words that fit may all be past answers.
  }
  ReviewMeter meter(words.targets(key), rows, report);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Puzzle puzzle(words, counted, key, rows.first(i), {&rows[i].guess, 1});
    review.coverage = puzzle.coverage();
    RowReview row{rows[i], lexicon.accepts(rows[i].guess)};
    position.append(" ").append(rows[i].guess.view());
    if (judged != nullptr && judged->contains(position)) {
      row = judged->at(position);
      row.row = rows[i];
    } else {
      judge_choice(puzzle, progress, meter, row);
      if (judged != nullptr) judged->emplace(position, row);
    }
    position += to_digits(rows[i].verdict);
    judge_outcome(puzzle, row);
    row.withheld = withhold_crude(words, row.words_after);
    row.ignored = Clues(kEveryClue, rows.first(i)).ignored(rows[i].guess);
    review.rows.push_back(std::move(row));
  }
  average_marks(review);
  return review;
}

}  // namespace motus
