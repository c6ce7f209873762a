// The one table of hard modes. The options, the rounds, the search and the stored files read it.

#include "feedback/clues.hpp"

namespace motus {
namespace {

struct HardModeRow {
  ClueKinds binding;
  HardModeInfo info;
};

// An enumerator without a row must not compile, whatever the build's warnings.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
std::optional<HardModeRow> row_of(HardMode mode) {
  using Kind = Clue::Kind;
  switch (mode) {
    case HardMode::off: return HardModeRow{0, {mode, "off"}};
    case HardMode::hard:
      return HardModeRow{bit_of(Kind::placed) | bit_of(Kind::missing),
                         {mode, "hard", "mode.hard", "mode.hard.title"}};
    case HardMode::ultra_hard:
      return HardModeRow{kEveryClue,
                         {mode, "ultra-hard", "mode.ultra_hard", "mode.ultra_hard.title"}};
  }
  return std::nullopt;
}
#pragma GCC diagnostic pop

}  // namespace

ClueKinds binding_clues(HardMode mode) { return row_of(mode).value().binding; }

std::string_view name_of(HardMode mode) { return row_of(mode).value().info.name; }

std::optional<HardMode> hard_mode_named(std::string_view name) {
  for (int number = 0; const auto row = row_of(static_cast<HardMode>(number)); ++number) {
    if (row->info.name == name) return static_cast<HardMode>(number);
  }
  return std::nullopt;
}

std::vector<HardModeInfo> hard_modes() {
  std::vector<HardModeInfo> modes;
  for (int number = 1; const auto row = row_of(static_cast<HardMode>(number)); ++number) {
    modes.push_back(row->info);
  }
  return modes;
}

}  // namespace motus
