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
constexpr std::array kModels{AnswerModel{false, {1, 0.3, 0.06, 0.003}, 80'000, 2, 0, 0.5},
                             AnswerModel{false, {1, 1, 0.8, 0.01}, 40'000, 2, 0, 0.5},
                             AnswerModel{false, {1, 1, 1, 0.07}, 24'000, 3, 0, 0.5},
                             AnswerModel{true, {1, 1, 0.002, 0.03}, 50, 7, 5, 0.5}};
static_assert(kModels.size() == kRealGames.size());

constexpr AnswerModel kAnyGame{false, {1, 0.4, 0.15, 0.005}, 60'000, 2, 0, 0.5};

// Products, unlike std::pow, are the same on every machine.
double power_of(double ratio, int exponent) {
  double power = 1;
  for (int i = 0; i < exponent; ++i) power *= ratio;
  return power;
}

}  // namespace

double AnswerModel::weight(const WordTraits& word) const {
  constexpr double kUsualZipf = 300;
  constexpr int kLeastZipf = 100;
  const double rarity = power_of(word.rank / half_rank, steepness) *
                        power_of(kUsualZipf / std::max(word.zipf, kLeastZipf), zipf_steepness);
  const double factor =
      kind_factors[static_cast<int>(word.kind)] * (word.tier == Tier::crude ? crude_factor : 1);
  return std::max(std::round(kTopWeight * factor * (1 / (1 + rarity))), 1.0);
}

const AnswerModel& model_of(std::optional<RealGame> game) {
  return game ? kModels.at(static_cast<int>(*game)) : kAnyGame;
}

double first_edition_weight(const WordTraits& word, std::optional<RealGame> game) {
  if (!game) return 1 / power_of(1 + word.rank / 20'000.0, 2);
  AnswerModel model = model_of(game);
  if (model.is_english) model = {true, {1, 1, 0.01, 0.03}, 43, 7};
  model.crude_factor = 1;
  return model.weight(word);
}

std::span<const RealGameInfo> real_games() { return kRealGames; }

const RealGameInfo& info_of(RealGame game) { return kRealGames.at(static_cast<int>(game)); }

std::optional<RealGame> real_game_named(std::string_view name) {
  const auto found = std::ranges::find(kRealGames, name, &RealGameInfo::name);
  return found == kRealGames.end() ? std::nullopt : std::optional(found->game);
}

}  // namespace motus
