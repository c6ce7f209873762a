// solve/types.ts has the forms.

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/report.hpp"
#include "motus/text.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {
namespace {

constexpr std::size_t kSuggestionsShown = 10;
constexpr std::size_t kCandidatesShown = 200;

// Nothing for the toolkit's own game.
std::optional<RealGame> chosen_game(const Json& request) {
  return real_game_named(request.at("game").get<std::string>());
}

Options options_for(std::optional<RealGame> game, const Json& request) {
  return {.rules = game ? info_of(*game).rules : Rules::motus,
          .hard_mode = request.value("hard", false) ? HardMode::hard : HardMode::off,
          .prior = game ? Prior::frequency : Prior::uniform};
}

Lexicon lexicon_of(std::optional<RealGame> game) { return game ? lexicon_for(*game) : Lexicon(); }

Lexicon lexicon_without_refused(std::optional<RealGame> game, const Json& request) {
  const Lexicon lexicon = lexicon_of(game);
  std::vector<Word> refused;
  for (const Json& word : request.value("refused", Json::array())) {
    refused.emplace_back(word.get<std::string>());
  }
  return refused.empty() ? lexicon : without_words(lexicon, refused);
}

// The likeliest first.
std::vector<std::string> candidates_shown(const FullAdvice& advice, const Engine& engine) {
  std::vector<std::size_t> order(advice.candidates.size());
  std::iota(order.begin(), order.end(), 0);
  const std::vector<double> weights = engine.lexicon().weights(advice.candidates);
  std::ranges::stable_sort(order, [&](auto a, auto b) { return weights[a] > weights[b]; });
  std::vector<std::string> words(std::min(order.size(), kCandidatesShown));
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = advice.candidates[order[i]].str();
  return words;
}

std::string summary_of(const FullAdvice& advice, Language language) {
  if (advice.solved) {
    return translate(language, "solve.solved", advice.candidates.front().view(),
                     advice.rows.size());
  }
  return translate(language, "solve.remaining", advice.candidates.size(), advice.tries_left);
}

std::string warning_on(const std::vector<Row>& rows, const Engine& engine, Language language) {
  std::vector<Word> words(rows.size());
  std::ranges::transform(rows, words.begin(), &Row::guess);
  return language_warning(words, engine.lexicon(), engine.options().rules, language);
}

Json advise_call(const Json& request) {
  const Language language = language_of(request);
  const std::optional<RealGame> real = chosen_game(request);
  const Engine engine(lexicon_without_refused(real, request), options_for(real, request));
  GameSoFar game(engine.options().rules, request.at("length").get<int>(),
                 engine.lexicon().alphabet());
  if (engine.options().rules == Rules::motus) game.add(request.at("first").get<std::string>());
  for (const Json& row : request.at("rows")) {
    game.add(row.at("word").get<std::string>() + "=" + row.at("tiles").get<std::string>());
  }
  const FullAdvice advice = engine.advise_on(game, kSuggestionsShown, reporting_controls());

  Json json{{"summary", summary_of(advice, language)},
            {"remaining", advice.candidates.size()},
            {"warning", warning_on(advice.rows, engine, language)},
            {"candidates", candidates_shown(advice, engine)},
            {"suggestions", Json::array()},
            {"solved", advice.solved},
            {"others", advice.others.count},
            {"likeliestOthers", Alphabet().spell(advice.others.likeliest)},
            {"widened", advice.widened ? translate(language, "solve.widened") : ""}};
  if (advice.contradicting_row) json["contradictingRow"] = *advice.contradicting_row + 1;
  for (const Suggestion& guess : advice.suggestions) {
    Json& entry = json["suggestions"].emplace_back(
        Json{{"word", guess.word.view()}, {"expectedLeft", guess.expected_remaining}});
    if (guess.possible) entry["chance"] = chance_text(guess.chance, advice.others, language);
  }
  return json;
}

// The typed word, folded, if it may follow the rows.
Json next_word_call(const Json& request) {
  const Word word(trim(request.at("text").get_ref<const std::string&>()));
  GameSoFar game(options_for(chosen_game(request), request).rules, std::nullopt, Alphabet());
  for (const Json& row : request.at("rows")) {
    game.add(Row{Word(row.at("word").get<std::string>()), {}});
  }
  game.require_playable(word);
  require_length(lexicon_of(chosen_game(request)), word.size());
  return word.view();
}

Json game_json(std::string_view name, std::string_view title, Rules rules, const Lexicon& lexicon) {
  Json lengths = Json::array();
  for (const ClassKey key : lexicon.classes(Rules::wordle)) lengths.push_back(key.length);
  return {{"name", name},
          {"title", title},
          {"rules", name_of(rules)},
          {"length", default_length(rules)},
          {"lengths", lengths}};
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
Json review_game_call(const Json& request) {
  GameRecord record{.moves = request.at("moves").get<std::vector<std::string>>(),
                    .share_text = request.value("share", "")};
  const std::string target = request.value("target", "");
  if (!trim(target).empty()) record.target = Word(trim(target));
  std::optional<RealGame> real = chosen_game(request);
  PlayedGame game = read_played_game(record, options_for(real, request));
  const bool is_own = record.share_text.starts_with("Motus ");
  if (game.real_game || is_own || (real && info_of(*real).rules != game.options.rules)) {
    real = game.real_game;
  }
  game.options.prior = options_for(real, request).prior;
  const Engine engine(lexicon_of(real), game.options);
  require_length(engine.lexicon(), game.rows.front().guess.size());
  Json json = review_json(engine.review(game.rows, game.target, reporting_controls()),
                          language_of(request));
  json["warning"] = warning_on(game.rows, engine, language_of(request));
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
