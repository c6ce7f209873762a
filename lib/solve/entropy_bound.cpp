#include "solve/entropy_bound.hpp"

#include <cmath>

namespace motus {

EntropyBound::EntropyBound(const Puzzle& puzzle, std::span<const WordId> targets)
    : puzzle_(puzzle),
      width_(puzzle.width()),
      stride_(puzzle.most_copies() * kRow),
      bits_(static_cast<std::size_t>(width_) * stride_) {
  // The weight of the targets with a letter at a position, and with more than r copies of it.
  std::vector<double> placed(static_cast<std::size_t>(width_) * kRow);
  std::vector<double> more_than(stride_);
  double total = 0;
  for (const WordId target : targets) {
    const GuessLetter* tiles = puzzle.spelling(target);
    const double weight = puzzle.weight(target);
    total += weight;
    for (int i = 0; i < width_; ++i) {
      placed[i * kRow + tiles[i].letter] += weight;
      more_than[tiles[i].earlier * kRow + tiles[i].letter] += weight;
    }
  }

  const auto times_log = [&](double weight) {
    if (!puzzle.weighted()) return puzzle.count_times_log(static_cast<int>(weight));
    return weight > 0 ? weight * std::log2(weight) : 0;
  };
  // The bits of learning whether a target of `whole` is in `part`.
  const double share = 1 / total;
  const auto question = [&](double whole, double part) {
    return (times_log(whole) - times_log(part) - times_log(whole - part)) * share;
  };

  std::vector<double> is_placed(width_);
  for (int letter = 0; letter < kAlphabetSize; ++letter) {
    const double present = more_than[letter];
    if (present == 0) continue;
    for (int i = 0; i < width_; ++i) is_placed[i] = question(present, placed[i * kRow + letter]);
    double with_fewer = total;
    for (int entry = letter; entry < stride_; entry += kRow) {
      const double has_copy = question(with_fewer, more_than[entry]);
      with_fewer = more_than[entry];
      for (int i = 0; i < width_; ++i) bits_[i * stride_ + entry] = has_copy + is_placed[i];
    }
  }
}

}  // namespace motus
