#include "words/answer_model.hpp"

#include <algorithm>
#include <cmath>

namespace motus {
namespace {

constexpr std::array kRealGames{RealGameInfo{RealGame::sutom, "sutom", "SUTOM", Rules::motus},
                                RealGameInfo{RealGame::tusmo, "tusmo", "Tusmo", Rules::motus},
                                RealGameInfo{RealGame::lemot, "lemot", "Le Mot", Rules::wordle},
                                RealGameInfo{RealGame::wordle, "wordle", "Wordle", Rules::wordle}};

// In the same order.
constexpr std::array kModels{AnswerModel{false, {1, 0.3, 0.06, 0.003}, 80'000, 2, 0.02},
                             AnswerModel{false, {1, 1, 0.8, 0.01}, 40'000, 2, 0.02},
                             AnswerModel{false, {1, 1, 1, 0.07}, 24'000, 3, 0.15},
                             AnswerModel{true, {1, 1, 0.01, 0.03}, 43, 7, 0}};
static_assert(kModels.size() == kRealGames.size());

// A guess of this rank bears half the discount for rarity.
constexpr double kFamiliarFrenchRank = 80'000;
constexpr double kFamiliarEnglishRank = 55;
constexpr double kRarityDiscount = 0.03;

// From 1 down to 0. Products, unlike std::pow, are the same on every machine.
double falling_curve(double ratio, int steepness) {
  double power = 1;
  for (int i = 0; i < steepness; ++i) power *= ratio;
  return 1 / (1 + power);
}

}  // namespace

double AnswerModel::weight(const WordTraits& word) const {
  const double factor = kind_factors[static_cast<int>(word.kind)];
  return std::max(std::round(kTopWeight * factor * falling_curve(word.rank / half_rank, steepness)),
                  1.0);
}

double AnswerModel::familiarity(const WordTraits& word) const {
  const double ratio = word.rank / (is_english ? kFamiliarEnglishRank : kFamiliarFrenchRank);
  return 1 - kRarityDiscount * (1 - falling_curve(ratio, steepness)) -
         (word.kind == WordKind::conjugated ? conjugated_discount : 0);
}

const AnswerModel& model_of(RealGame game) { return kModels.at(static_cast<int>(game)); }

std::span<const RealGameInfo> real_games() { return kRealGames; }

const RealGameInfo& info_of(RealGame game) { return kRealGames.at(static_cast<int>(game)); }

std::optional<RealGame> real_game_named(std::string_view name) {
  const auto found = std::ranges::find(kRealGames, name, &RealGameInfo::name);
  return found == kRealGames.end() ? std::nullopt : std::optional(found->game);
}

}  // namespace motus
