// No call keeps anything: the page gives a saved round, which is played again from its start.
// play/types.ts has the forms.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/daily.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/hints.hpp"
#include "motus/levels.hpp"
#include "motus/messages.hpp"
#include "motus/random.hpp"
#include "motus/round_text.hpp"
#include "motus/text.hpp"
#include "web/motus/calls/board.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {
namespace {

std::string text_at(const Json& json, const char* name) { return json.at(name).get<std::string>(); }

// A variant is "motus", "wordle" (its rules, with French words) or "english".
Rules rules_of_variant(const Json& json) {
  return json.at("variant") == "motus" ? Rules::motus : Rules::wordle;
}

// The guesses are the built-in words of the language that has more of the list's.
Lexicon lexicon_of_list(const std::string& text) {
  WordList list;
  for (const std::string_view word : split_on_spaces(text)) list.words.emplace_back(word);
  const auto known_to = [&](const Lexicon& lexicon) {
    return std::ranges::count_if(list.words,
                                 [&](const Word& word) { return lexicon.accepts(word); });
  };
  const bool is_english = known_to(lexicon_for(RealGame::wordle)) > known_to(Lexicon());
  const Lexicon lexicon(std::move(list), std::nullopt);
  return is_english ? lexicon_for(RealGame::wordle, lexicon) : lexicon;
}

Lexicon lexicon_of_variant(const Json& json) {
  if (json.contains("list")) return lexicon_of_list(text_at(json, "list"));
  return json.at("variant") == "english" ? lexicon_for(RealGame::wordle) : Lexicon();
}

HardMode hard_mode_at(const Json& json) {
  return hard_mode_named(text_at(json, "hard")).value_or(HardMode::off);
}

MotusRound motus_round_of(const Json& saved) {
  const Options settings{rules_of_variant(saved), saved.value("tries", kDefaultTries),
                         hard_mode_at(saved)};
  require_valid(settings);
  MotusRound round(lexicon_of_variant(saved), settings, Word(trim(text_at(saved, "target"))));
  for (const Json& move : saved.at("moves")) round.replay(Word(move.get<std::string>()));
  if (saved.value("hinted", false)) round.mark_hinted();
  if (saved.value("gaveUp", false)) round.give_up();
  return round;
}

Json saved_form_of(const MotusRound& round, Json saved) {
  saved.update({{"target", round.target().view()},
                {"tries", round.settings().tries},
                {"hard", name_of(round.settings().hard_mode)},
                {"moves", Json::array()},
                {"hinted", round.hinted()},
                {"gaveUp", round.state() == RoundState::given_up}});
  for (const Row& row : round.rows()) saved["moves"].push_back(row.guess.view());
  return saved;
}

// Each gives why the guess was refused, or nothing if it was played.
template <class GridRound>
std::string play_guess(GridRound& round, const std::string& guess, Language language) {
  if (round.repeats(guess)) return translate(language, "round.repeated");
  const std::optional<Refusal> refusal = round.play(guess);
  return refusal ? describe(*refusal, round.key(), language, round.alphabet()) : "";
}

// Here the sentence may also tell of a miss.
std::string play_guess(HangmanRound& round, const std::string& guess, Language language) {
  if (letters_in(guess, round.alphabet()).size() > 1)
    return answer_line(round.play_word(guess), language);
  return answer_line(round.play(guess), language);
}

// A move in a round that another tab has ended is dropped.
template <class AnyRound>
std::string play_move(AnyRound& round, const Json& request) {
  const Json move = request.value("move", Json::object());
  if (round.over()) return {};
  if (move.contains("giveUp")) round.give_up();
  if constexpr (requires { round.mark_hinted(); }) {
    if (move.contains("hinted")) round.mark_hinted();
  }
  if (!move.contains("guess")) return {};
  return play_guess(round, text_at(move, "guess"), language_of(request));
}

Json turn_of(MotusRound& round, const Json& saved, const Json& request, std::optional<Date> date,
             const std::string& daily_game = {}) {
  const bool was_over = round.over();
  const std::string remark = play_move(round, request);
  return {{"round", saved_form_of(round, saved)},
          {"board", board_json(round, language_of(request))},
          {"remark", remark},
          {"justEnded", round.over() && !was_over},
          {"share", join(share_lines(round, date, daily_game), "\n")}};
}

template <class AnyRound>
Json turn_from_start(AnyRound round, Json saved, const Json& request) {
  const Language language = language_of(request);
  for (const Json& move : saved.at("moves")) play_guess(round, move.get<std::string>(), language);
  if (saved.value("gaveUp", false)) round.give_up();
  const Json before = board_json(round, language);
  const std::string remark = play_move(round, request);
  const Json board = board_json(round, language);
  saved["gaveUp"] = round.state() == RoundState::given_up;
  if (board != before && round.state() != RoundState::given_up) {
    saved["moves"].push_back(request.at("move").at("guess"));
  }
  return {{"round", saved},
          {"board", board},
          {"remark", remark},
          {"justEnded", round.over() && board != before}};
}

Json turn_call(const Json& request) {
  const Json& saved = request.at("round");
  const std::string target = text_at(saved, "target");
  if (saved.at("game") == "pendu")
    return turn_from_start(HangmanRound(target, kHangmanMisses, Alphabet()), saved, request);
  if (saved.at("game") == "simple") {
    // A word's own error would quote the secret.
    if (!Word::parse(trim(target))) throw Error("simple.bad_secret", kMinLength, kMaxLength);
    return turn_from_start(
        SimpleRound(target, saved.value("carry", false), std::nullopt, Alphabet()), saved, request);
  }
  MotusRound round = motus_round_of(saved);
  return turn_of(round, saved, request, std::nullopt);
}

// Why a challenge's word may be a slip: "length", "unlisted", or nothing.
Json doubt_call(const Json& request) {
  const Json& saved = request.at("round");
  const std::optional<Word> word = Word::parse(trim(text_at(saved, "target")));
  if (!word) return "";  // A phrase, in hangman.
  const bool has_list = saved.at("game") == "motus";
  const Lexicon lexicon = has_list ? lexicon_of_variant(saved) : Lexicon();
  if (lexicon.count_targets({word->size(), '\0'}) == 0) return has_list ? "length" : "";
  const bool is_english = !has_list && lexicon_for(RealGame::wordle).accepts(*word);
  return lexicon.accepts(*word) || is_english ? "" : "unlisted";
}

// The words of a series are those of motus-play with the same --seed.
template <class Item>
Item word_of_series(std::vector<std::vector<Item>> groups, const Json& request) {
  Deck<Item> deck(std::move(groups), request.at("seed").get<std::uint64_t>());
  for (int drawn = request.at("number").get<int>(); drawn > 1; --drawn) deck.draw();
  return deck.draw();
}

Json draw_call(const Json& request) {
  if (request.at("game") == "pendu") {
    std::vector<std::string> words = hangman_lexicon();
    if (request.at("list") == "common") {
      words.clear();
      for (const ClassKey key : Lexicon().classes(Rules::wordle)) {
        for (const Word& word : Lexicon().targets(key)) words.push_back(word.str());
      }
    }
    const std::string word = word_of_series<std::string>({words}, request);
    return {{"game", "pendu"}, {"target", word}, {"moves", Json::array()}};
  }
  const auto [lengths, settings] =
      difficulty_of(text_at(request, "level"), rules_of_variant(request), hard_mode_at(request));
  const Lexicon lexicon = lexicon_of_variant(request);
  return saved_form_of(
      {lexicon, settings, word_of_series(targets_by_length(lexicon, lengths), request)},
      {{"game", "motus"}, {"variant", request.at("variant")}});
}

Json levels_call(const Json& request) {
  Json levels = Json::array();
  for (const GameLevel& level : kGameLevels) {
    levels.push_back({{"name", level.name},
                      {"letters", level.length(rules_of_variant(request))},
                      {"tries", level.tries}});
  }
  return levels;
}

Json statistics_json(const DailyLog& log, Date today) {
  const DailyStatistics totals = log.statistics(today);
  return {{"played", totals.played},
          {"percentWon", totals.percent_won()},
          {"hinted", totals.won_with_hint},
          {"streak", totals.streak},
          {"bestStreak", totals.best_streak},
          {"wins", totals.wins_by_tries},
          {"damaged", log.damaged_lines().size()}};
}

DailyGame daily_game_at(const Json& request) {
  if (!request.contains("game")) return {};
  const Json& game = request.at("game");
  std::optional<Lengths> lengths;
  if (game.contains("lengths"))
    lengths = Lengths{game.at("lengths").at(0), game.at("lengths").at(1)};
  return {lexicon_of_variant(game), rules_of_variant(game), lengths};
}

DailyLog log_at(const Json& request, const char* name) {
  return {text_at(request, name), request.value("file", "daily.txt"), daily_game_at(request)};
}

Date date_at(const Json& request, const char* name) {
  return Date::parse(text_at(request, name)).value();
}

Json daily_call(const Json& request) {
  DailyLog log = log_at(request, "log");
  const Date date = date_at(request, "date");
  const Date today = date_at(request, "today");
  const auto shown = request.at("shown").get<std::vector<std::string>>();
  const auto was_shown = [&](Date day) { return std::ranges::count(shown, day.str()) > 0; };
  const Date shown_on = was_shown(date) ? date : today;
  MotusRound round = log.round_of(date, hard_mode_at(request));
  Json saved = request.value("game", Json{{"variant", "motus"}});
  saved["game"] = "motus";
  Json turn = turn_of(round, saved, request, date, log.game().name());
  if (round.tries_used() > 0 || round.hinted() || round.over()) log.record(date, round, shown_on);
  turn.update({{"log", log.str()},
               {"statistics", statistics_json(log, today)},
               {"forStreak", log.game_of(date) ? log.counts_for_streak(date) : date == shown_on}});
  const std::optional<MotusRound> eve = log.game_of(today.previous());
  if (date == today && (eve ? !eve->over() : was_shown(today.previous()))) {
    turn["unfinished"] = today.previous().str();
  }
  return turn;
}

Json statistics_call(const Json& request) {
  return statistics_json(log_at(request, "log"), date_at(request, "today"));
}

Json merge_call(const Json& request) {
  DailyLog log = log_at(request, "log");
  const int outdone = log.merge(log_at(request, "other"));
  return {{"log", log.str()}, {"outdone", outdone}};
}

Json hint_call(const Json& request) {
  MotusRound round = motus_round_of(request.at("round"));
  const std::string line = hint_line(round, reporting_controls(), language_of(request));
  return {{"line", line}, {"hinted", round.hinted()}};
}

Json count_call(const Json& request) {
  return {{"line", words_left_line(motus_round_of(request.at("round")), language_of(request))}};
}

Json review_round_call(const Json& request) {
  return review_json(review_of(motus_round_of(request.at("round")), reporting_controls()),
                     language_of(request));
}

Json read_text_call(const Json& request) {
  return decode_text(read_file(text_at(request, "path"), 16 * kMebibyte));
}

Json fold_call(const Json& request) { return fold(text_at(request, "text")); }

}  // namespace

std::vector<Call> play_calls() {
  return {{"turn", turn_call},           {"doubt", doubt_call},
          {"draw", draw_call},           {"levels", levels_call},
          {"daily", daily_call},         {"statistics", statistics_call},
          {"merge", merge_call},         {"hint", hint_call},
          {"count", count_call},         {"review_round", review_round_call},
          {"read_text", read_text_call}, {"fold", fold_call}};
}

}  // namespace motus::web
