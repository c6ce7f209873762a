#include "words/packed_lists.hpp"
#include "words/source.hpp"

namespace motus {
namespace {

class PackedSource : public Lexicon::Source {
 public:
  explicit PackedSource(const packed::List& list) : list_(list) {}

  std::size_t count(int length) const override {
    return (list_.starts[length + 1] - list_.starts[length]) / (length + packed::kRankDigits);
  }

  Word word(int length, std::size_t index) const override {
    return Word::unchecked({record(length, index), static_cast<std::size_t>(length)});
  }

  // A game draws its words far more evenly than text uses them. This curve is fitted to a draw by
  // the square root of the frequency; docs/analysis.md has the measurement.
  double weight(int length, std::size_t index) const override {
    constexpr double kRankOfQuarterWeight = 20'000;
    const char* digits = record(length, index) + length;
    int rank = 0;
    for (int i = 0; i < packed::kRankDigits; ++i) rank = rank * packed::kRankBase + digits[i] - '0';
    const double scaled = 1 + rank / kRankOfQuarterWeight;
    return 1 / (scaled * scaled);
  }

  bool has_weights() const override { return true; }
  bool is_built_in() const override { return true; }

 private:
  const char* record(int length, std::size_t index) const {
    return list_.records + list_.starts[length] + index * (length + packed::kRankDigits);
  }

  const packed::List& list_;
};

}  // namespace

std::shared_ptr<const Lexicon::Source> built_in_targets() {
  return std::make_shared<PackedSource>(packed::kTargets);
}

std::shared_ptr<const Lexicon::Source> built_in_guesses() {
  return std::make_shared<PackedSource>(packed::kGuesses);
}

}  // namespace motus
