#include "words/answer_model.hpp"
#include "words/packed_lists.hpp"
#include "words/source.hpp"

namespace motus {
namespace {

class PackedSource final : public Lexicon::Source {
 public:
  PackedSource(const packed::List& french, const packed::List& english,
               std::optional<RealGame> game, Edition edition)
      : game_(game),
        edition_(edition),
        model_(model_of(game)),
        list_(model_.is_english ? english : french) {}

  std::size_t count(int length) const override {
    return (list_.starts[length + 1] - list_.starts[length]) / (length + packed::kDigits);
  }

  Word word(int length, std::size_t index) const override {
    return Word::unchecked({record(length, index), static_cast<std::size_t>(length)});
  }

  void for_each(int length, std::size_t first, std::size_t last,
                const WordVisitor& visit) const override {
    for (std::size_t i = first; i < last; ++i) visit(word(length, i), traits(length, i).tier);
  }

  double weight(int length, std::size_t index) const override {
    const WordTraits word = traits(length, index);
    return edition_ == Edition::first ? first_edition_weight(word, game_) : model_.weight(word);
  }

  WordTraits traits(int length, std::size_t index) const override {
    return packed::traits_of(record(length, index) + length, model_.is_english);
  }

  bool has_weights() const override { return true; }
  bool is_built_in() const override { return true; }

  bool is_same_as(const Source& other) const override {
    const auto* packed = dynamic_cast<const PackedSource*>(&other);
    return packed != nullptr && &packed->list_ == &list_ && packed->game_ == game_ &&
           packed->edition_ == edition_;
  }

 private:
  const char* record(int length, std::size_t index) const {
    return list_.records + list_.starts[length] + index * (length + packed::kDigits);
  }

  std::optional<RealGame> game_;
  Edition edition_;
  const AnswerModel& model_;
  const packed::List& list_;
};

}  // namespace

std::shared_ptr<const Lexicon::Source> built_in_targets(std::optional<RealGame> game,
                                                        Edition weights) {
  return std::make_shared<PackedSource>(packed::kFrenchTargets, packed::kEnglishTargets, game,
                                        weights);
}

std::shared_ptr<const Lexicon::Source> built_in_guesses(std::optional<RealGame> game,
                                                        Edition weights) {
  return std::make_shared<PackedSource>(packed::kFrenchGuesses, packed::kEnglishGuesses, game,
                                        weights);
}

}  // namespace motus
