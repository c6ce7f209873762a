// solve/types.ts has the forms.

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "motus/jobs.hpp"
#include "motus/text.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {
namespace {

constexpr std::size_t kCandidatesShown = 200;

// The likeliest first.
std::vector<std::string> candidates_shown(const Advice& advice, const Engine& engine) {
  std::vector<std::size_t> order(advice.candidates.size());
  std::iota(order.begin(), order.end(), 0);
  const std::vector<double> weights = engine.lexicon().weights(advice.candidates);
  std::ranges::stable_sort(order, [&](auto a, auto b) { return weights[a] > weights[b]; });
  std::vector<std::string> words(std::min(order.size(), kCandidatesShown));
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = advice.candidates[order[i]].str();
  return words;
}

std::string summary_of(const Advice& advice, Language language) {
  if (advice.solved) {
    return translate(language, "solve.solved", advice.candidates.front().view(),
                     advice.rows.size());
  }
  return translate(language, "solve.remaining", advice.remaining(), advice.tries_left);
}

std::string warning_on(const std::vector<Row>& rows, const Engine& engine, Language language) {
  std::vector<Word> words(rows.size());
  std::ranges::transform(rows, words.begin(), &Row::guess);
  return language_warning(words, engine.lexicon(), engine.options().rules, language);
}

Json advise_call(const Json& request) {
  const Language language = language_of(request);
  const AdviceJob job(request_of(Task::advise, request));
  const Engine& engine = job.engine;
  const Advice advice = job.run(reporting_controls());

  Json json{{"summary", summary_of(advice, language)},
            {"remaining", advice.remaining()},
            {"warning", warning_on(advice.rows, engine, language)},
            {"candidates", candidates_shown(advice, engine)},
            {"suggestions", Json::array()},
            {"solved", advice.solved},
            {"doubts", doubts_of(advice, engine.lexicon(), language)},
            {"claims", claims_of(advice, language)}};
  if (advice.contradicting_row) json["contradictingRow"] = *advice.contradicting_row + 1;
  for (const Suggestion& guess : advice.suggestions) {
    Json& entry =
        json["suggestions"].emplace_back(Json{{"word", guess.word.view()}, {"bits", guess.bits}});
    if (const auto score = guess.score()) {
      entry.update({{"score", *score}, {"risk", risk_text(*guess.loss_chance, language)}});
    }
    if (guess.possible) entry["chance"] = chance_text(guess.chance, advice.others, language);
  }
  return json;
}

// The typed word, folded, if it may follow the rows.
Json next_word_call(const Json& request) {
  const Word word(trim(request.at("text").get_ref<const std::string&>()));
  const Engine engine = engine_of(request_of(Task::advise, request));
  GameSoFar game(engine.options().rules, std::nullopt, engine.lexicon().alphabet());
  for (const Json& row : request.at("rows")) {
    game.add(Row{Word(row.at("word").get<std::string>()), {}});
  }
  if (game.rows().size() >= kDefaultTries)
    throw Error("review.too_many_rows", game.rows().size() + 1, kDefaultTries);
  game.require_playable(word);
  require_length(engine.lexicon(), word.size());
  return word.view();
}

Json game_json(std::string_view name, std::string_view title, Rules rules, const Lexicon& lexicon) {
  Json lengths = Json::array();
  for (const ClassKey key : lexicon.classes(Rules::wordle)) lengths.push_back(key.length);
  return {{"name", name},
          {"title", title},
          {"rules", name_of(rules)},
          {"length", default_length(rules)},
          {"lengths", lengths},
          {"tries", kDefaultTries}};
}

Json real_games_call(const Json& /*request*/) {
  Json games = Json::array();
  for (const RealGameInfo& info : real_games()) {
    games.push_back(game_json(info.name, info.title, info.rules, lexicon_for(info.game)));
  }
  games.push_back(game_json("motus", "Motus", Rules::motus, Lexicon()));
  return games;
}

// The game that the share text names comes before the one that is chosen.
ReviewJob review_job(const Json& call) {
  const std::string share = call.value("share", "");
  const auto pasted = [&](bool) -> const std::string& { return share; };
  const Request chosen = request_of(Task::review, call);
  if (!share.empty()) {
    Json unchosen = call;
    unchosen["options"].erase("for");
    ReviewJob job(request_of(Task::review, unchosen), pasted);
    if (job.chose_game || share.starts_with("Motus ") ||
        job.game.options.rules != options_of(chosen).rules)
      return job;
  }
  return ReviewJob(chosen, pasted);
}

Json review_game_call(const Json& request) {
  const ReviewJob job = review_job(request);
  Json json = review_json(job.run(reporting_controls()), language_of(request));
  const std::optional<RealGame> real = real_game_of(job.engine.lexicon());
  json["warning"] = warning_on(job.game.rows, job.engine, language_of(request));
  json["game"] = real ? info_of(*real).title : "Motus";
  return json;
}

}  // namespace

std::vector<Call> solve_calls() {
  return {{"advise", advise_call},
          {"next_word", next_word_call},
          {"real_games", real_games_call},
          {"review_game", review_game_call}};
}

}  // namespace motus::web
