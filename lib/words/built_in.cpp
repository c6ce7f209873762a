#include "words/answer_model.hpp"
#include "words/packed_lists.hpp"
#include "words/source.hpp"

namespace motus {
namespace {

class PackedSource final : public Lexicon::Source {
 public:
  PackedSource(const packed::List& french, const packed::List& english,
               std::optional<RealGame> game)
      : model_(game ? &model_of(*game) : nullptr),
        list_(game && model_->is_english ? english : french) {}

  std::size_t count(int length) const override {
    return (list_.starts[length + 1] - list_.starts[length]) / (length + packed::kDigits);
  }

  Word word(int length, std::size_t index) const override {
    return Word::unchecked({record(length, index), static_cast<std::size_t>(length)});
  }

  void for_each(int length, std::size_t first, std::size_t last,
                const WordVisitor& visit) const override {
    for (std::size_t i = first; i < last; ++i) visit(word(length, i), tier(length, i));
  }

  double weight(int length, std::size_t index) const override {
    if (model_ != nullptr) return model_->weight(traits(length, index));
    // A game draws its words far more evenly than text uses them. This curve is fitted to a draw by
    // the square root of the frequency.
    constexpr double kRankOfQuarterWeight = 20'000;
    const double scaled = 1 + traits(length, index).rank / kRankOfQuarterWeight;
    return 1 / (scaled * scaled);
  }

  double familiarity(int length, std::size_t index) const override {
    return model_ == nullptr ? 1 : model_->familiarity(traits(length, index));
  }

  Tier tier(int length, std::size_t index) const override { return traits(length, index).tier; }

  bool has_weights() const override { return true; }
  bool is_built_in() const override { return true; }

 private:
  const char* record(int length, std::size_t index) const {
    return list_.records + list_.starts[length] + index * (length + packed::kDigits);
  }
  WordTraits traits(int length, std::size_t index) const {
    return packed::traits_of(record(length, index) + length);
  }

  const AnswerModel* model_;
  const packed::List& list_;
};

}  // namespace

std::shared_ptr<const Lexicon::Source> built_in_targets(std::optional<RealGame> game) {
  return std::make_shared<PackedSource>(packed::kFrenchTargets, packed::kEnglishTargets, game);
}

std::shared_ptr<const Lexicon::Source> built_in_guesses(std::optional<RealGame> game) {
  return std::make_shared<PackedSource>(packed::kFrenchGuesses, packed::kEnglishGuesses, game);
}

}  // namespace motus
