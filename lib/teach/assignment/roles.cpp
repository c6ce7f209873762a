#include "assignment/roles.hpp"

#include <algorithm>
#include <array>

#include "assignment/role_cases.hpp"
#include "motus/characters.hpp"
#include "motus/teach/assignment/mistakes.hpp"

namespace motus::teach {
namespace {

Strings with_move(const Situation& now) {
  Strings moves = now.earlier;
  moves.push_back(now.guess);
  return moves;
}

Case returning(const Writer& writer, const Situation& now, Value result) {
  Case item = writer.call(now);
  if (writer.task.negated) result = !result.get<bool>();
  item.returns.emplace(std::move(result));
  return item;
}

Case verdict_answer(const Writer& writer, const Situation& now) {
  const Task& task = writer.task;
  const auto result_of = [&](const std::string& marks) -> Value {
    if (task.prints) return task.display.line(writer.word(now.guess), marks);
    if (task.role == "verdict") return task.notation.value(writer.word(now.guess), marks);
    Value counts = Value::array();
    for (const std::string& kind : task.counts) {
      counts.push_back(std::ranges::count_if(
          marks, [&](char mark) { return mark != '.' && is_capital(mark) == (kind == "placed"); }));
    }
    return counts.size() == 1 ? counts[0] : python_tuple(counts);
  };
  Case item = writer.call(now);
  const Value right = result_of(writer.marks(now.guess, now.secret));
  if (task.prints) item.prints = {right.get<std::string>()};
  if (!task.prints) item.returns.emplace(right);
  item.details["wrong"] = other_answers(now.guess, now.secret, right, result_of);
  return item;
}

// Prints the mask, and after it the sentence at `which` if the task has sentences.
void print_mask(const Writer& writer, const Situation& now, const std::string& known,
                std::size_t which, const std::string& letters, Case& item) {
  const std::string mask = writer.task.display.line(writer.word(now.secret), known);
  item.prints = {mask};
  item.details["mask"] = mask;
  for (std::size_t i = 0; i < writer.task.sentences.size(); ++i) {
    std::string sentence = writer.task.sentences[i];
    for (const auto& [field, fact] : {std::pair{"{letters}", letters},
                                      {"{length}", std::to_string(now.secret.size())},
                                      {"{first_letter}", writer.word(now.secret.substr(0, 1))}}) {
      if (i == which && sentence.find(field) != sentence.npos)
        item.details["facts"].push_back(fact);
      sentence = filled(sentence, field, fact);
    }
    if (i != which) item.details["other_sentences"].push_back(sentence);
    if (i == which) item.details["sentence"] = sentence;
    if (i == which) item.prints = {mask + " # " + sentence};
  }
}

Case mask_answer(const Writer& writer, const Situation& now) {
  const Task& task = writer.task;
  const bool is_given_moves =
      task.takes("mask") || task.takes("letters") || task.takes("found") || task.takes("guesses");
  const std::string known = writer.known(now.secret, task.role == "reveal" ? with_move(now)
                                                     : is_given_moves      ? now.earlier
                                                                           : Strings());
  Case item = writer.call(now);
  const Value mask = task.notation.value(writer.word(now.secret), known);
  if (task.prints) {
    print_mask(writer, now, known, 0, "", item);
  } else if (task.in_place) {
    item.details["changed"] = mask;
  } else {
    item.returns.emplace(mask);
  }
  return item;
}

Case placed_answer(const Writer& writer, const Situation& now) {
  const std::string known = writer.known(now.secret, {now.guess});
  std::string placed = known.substr(writer.assignment.gives_first_letter() ? 1 : 0);
  std::erase(placed, '.');
  placed = writer.letter(placed);
  Case item = returning(writer, now, placed);
  // A handout need not say what a winning guess prints.
  if (now.guess != now.secret && !writer.task.sentences.empty()) {
    print_mask(writer, now, known, std::min<std::size_t>(placed.size(), 2), placed, item);
  }
  return item;
}

Case show_answer(const Writer& writer, const Situation& now) {
  const Task& task = writer.task;
  const bool shows_all = task.takes("verdicts") || task.takes("history") || task.takes("guesses");
  Case item = writer.call(now);
  for (const std::string& guess : shows_all ? now.earlier : Strings{now.guess}) {
    item.prints.push_back(task.display.line(writer.word(guess), writer.marks(guess, now.secret)));
  }
  item.details["played"] = item.prints.size();
  if (task.fill) {
    item.prints.resize(now.tries,
                       task.display.line(writer.word(now.secret), writer.known(now.secret, {})));
  }
  return item;
}

Case valid_answer(const Writer& writer, const Situation& now) {
  return returning(writer, now, writer.refusal(now).empty());
}

Case won_answer(const Writer& writer, const Situation& now) {
  const bool looks_at_move = writer.task.takes("guess") || writer.task.takes("verdict");
  return returning(
      writer, now,
      now.secret == (looks_at_move ? now.guess : writer.known(now.secret, now.earlier)));
}

Case score_answer(const Writer& writer, const Situation& now) {
  const Task& task = writer.task;
  return returning(writer, now,
                   now.won ? task.won.value().at(now.used - 1) : task.lost.value_or(0));
}

Case contains_answer(const Writer& writer, const Situation& now) {
  const Task& task = writer.task;
  const bool is_in_word = now.secret.find(now.guess) != std::string::npos;
  const bool was_played = std::ranges::count(now.earlier, now.guess) > 0;
  const bool is_listed =
      task.takes("letters") ||
      (is_in_word ? task.takes("mask") || task.takes("found") : task.takes("missed"));
  return returning(writer, now, task.takes("secret") ? is_in_word : was_played && is_listed);
}

Case positions_answer(const Writer& writer, const Situation& now) {
  Value positions = Value::array();
  for (std::size_t i = 0; i < now.secret.size(); ++i) {
    if (now.secret[i] == now.guess[0]) positions.push_back(i);
  }
  return returning(writer, now, writer.task.role == "copies" ? Value(positions.size()) : positions);
}

Case misses_answer(const Writer& writer, const Situation& now) {
  return returning(writer, now, std::ranges::count_if(now.earlier, [&](const std::string& move) {
                     return now.secret.find(move) == std::string::npos;
                   }));
}

std::vector<Case> no_cases(const Writer& /*writer*/, CaseWords& /*case_words*/) { return {}; }

constexpr auto kWords = Role::Games::words;
constexpr auto kHangman = Role::Games::hangman;
constexpr auto kBoth = Role::Games::both;

// clang-format off
constexpr auto kRoles = std::to_array<Role>({
  {"verdict", kWords, "guess secret", "length", "notation display prints", verdict_cases, verdict_answer},
  {"count", kWords, "guess secret", "length", "counts", verdict_cases, verdict_answer},
  {"placed_letters", kWords, "guess secret", "", "display sentences", placed_cases, placed_answer},
  {"valid", kWords, "guess", "first_letter secret length words", "checks negated", valid_cases, valid_answer},
  {"valid", kHangman, "letter", "letters", "checks negated letters", valid_cases, valid_answer},
  {"ask", kWords, "", "first_letter secret length words used tries", "checks explains any_case advises", asking_cases},
  {"ask", kHangman, "", "letters", "checks explains any_case letters", asking_cases},
  {"show", kWords, "verdict|verdicts|history|guesses", "guess secret first_letter length tries used", "notation display fill short_grid", moment_cases, show_answer},
  {"mask", kWords, "secret|length|mask", "first_letter guesses", "notation display prints sentences", moment_cases, mask_answer},
  {"mask", kHangman, "secret|length|mask", "letters found", "notation display prints letters", moment_cases, mask_answer},
  {"reveal", kWords, "guess secret mask", "", "notation in_place", moment_cases, mask_answer},
  {"reveal", kHangman, "letter secret mask", "", "notation in_place", moment_cases, mask_answer},
  {"won", kWords, "verdict|guess|mask", "secret", "notation negated", moment_cases, won_answer},
  {"won", kHangman, "mask|letters|found", "secret", "notation negated letters", moment_cases, won_answer},
  {"contains", kHangman, "letter secret|mask|letters|found|missed", "", "notation negated letters", moment_cases, contains_answer},
  {"positions", kHangman, "letter secret", "", "", moment_cases, positions_answer},
  {"copies", kHangman, "letter secret", "", "", moment_cases, positions_answer},
  {"misses", kHangman, "letters secret", "", "letters", moment_cases, misses_answer},
  {"score", kWords, "used|left", "won tries", "won", score_cases, score_answer},
  {"choose", kBoth, "", "words file length", "", choice_cases},
  {"ask_secret", kBoth, "", "", "any_case", secret_cases},
  {"load", kBoth, "", "file words length", "", loading_cases},
  {"round", kWords, "", "secret words file length tries", "checks any_case opening shows display reveals asks_secret won", word_round_cases},
  {"round", kHangman, "", "secret words file tries", "checks explains any_case advises shows display reveals asks_secret tells_misses won", hangman_round_cases},
  {"session", kBoth, "", "", "", session_cases},
  {"save_score", kBoth, "name score", "", "", score_file_cases},
  {"best_scores", kBoth, "", "", "", score_file_cases},
  {"examples", kBoth, "", "", "", no_cases},
});
// clang-format on

bool is_for(const Role& role, bool is_hangman) {
  return role.games != (is_hangman ? kWords : kHangman);
}

}  // namespace

Strings role_names(bool hangman) {
  Strings names;
  for (const Role& role : kRoles) {
    if (is_for(role, hangman)) names.emplace_back(role.name);
  }
  return names;
}

const Role& find_role(std::string_view name, bool hangman) {
  return *std::ranges::find_if(
      kRoles, [&](const Role& role) { return role.name == name && is_for(role, hangman); });
}

}  // namespace motus::teach
