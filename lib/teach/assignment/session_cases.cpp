#include "assignment/role_cases.hpp"

namespace motus::teach {
namespace {

constexpr const char* kPlayer = "Testeur";

// Nine players, so that the one who saves is always among the best ten.
struct ScoreTable {
  explicit ScoreTable(int new_score = 0) {
    for (int score = 950; score > 100; score -= 100) {
      add("Joueur" + std::string(1, static_cast<char>('A' + (950 - score) / 100)), score);
      if (new_score < score && new_score > score - 100) add(kPlayer, new_score);
    }
  }
  void add(const std::string& name, int score) {
    text += name + " / " + std::to_string(score) + "\n";
    names.push_back(name);
  }

  std::string text;
  Strings names;
};

Case with_scores(const Writer& writer, Case item, int saved) {
  item.details["files"][writer.assignment.score_file] = ScoreTable().text;
  item.details["scores_after"] = ScoreTable(saved).text;
  return item;
}

}  // namespace

std::vector<Case> session_cases(const Writer& writer, CaseWords& /*case_words*/) {
  const auto play = [&](const std::vector<int>& rounds, std::vector<Turn> turns, int saved) {
    return with_scores(writer,
                       {.turns = std::move(turns),
                        .rounds = rounds,
                        .mentions = saved > 0 ? ScoreTable(saved).names : Strings{}},
                       saved);
  };
  const Turn again{.typed = "o", .topic = "again"};
  const Turn stop{.typed = "n", .topic = "again"};
  const Turn save{.typed = "o", .topic = "save"};
  const Turn name{.typed = kPlayer, .topic = "name"};
  std::vector<Case> cases{
      play({300}, {stop, save, name}, 300), play({300}, {stop, {.typed = "n", .topic = "save"}}, 0),
      play({300, 500}, {again, stop, save, {.refused = "empty", .topic = "name"}, name}, 800)};
  // The given function may be what shows an eleventh player, so a pupil is told and loses nothing.
  Case& crowded = cases.emplace_back(play({400}, {stop, save, name}, 400));
  crowded.details["files"][writer.assignment.score_file] = ScoreTable().text + "JoueurZ / 100\n";
  crowded.details.erase("scores_after");
  crowded.advice = "remark.best_ten";
  return cases;
}

std::vector<Case> score_file_cases(const Writer& writer, CaseWords& /*case_words*/) {
  constexpr int kSaved = 400;
  if (writer.task.role == "best_scores")
    return {with_scores(writer, {.mentions = ScoreTable().names}, 0)};
  Case item;
  for (const std::string& kind : writer.task.parameters) {
    item.arguments.push_back(kind == "name" ? Value(kPlayer) : Value(kSaved));
  }
  return {with_scores(writer, item, kSaved)};
}

}  // namespace motus::teach
