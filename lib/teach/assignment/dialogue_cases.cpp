#include <algorithm>

#include "assignment/role_cases.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

Turn typed_turn(const Writer& writer, const Situation& now, CaseWords& case_words) {
  case_words.met.push_back(now);
  return {writer.typed(now.guess), writer.refusal(now)};
}

bool is_over(const Writer& writer, const Situation& now) {
  return now.won || now.used == writer.assignment.tries_for(now.secret.size());
}

// Plays `moves` until the round is over. One in `free` costs nothing, whatever the checks say.
Case round_case(const Writer& writer, CaseWords& case_words, const SampleGame& sample,
                const Strings& moves, const Strings& free = {}) {
  const Task& task = writer.task;
  const bool is_hangman = writer.assignment.is_hangman();
  Situation now{.secret = sample.secret,
                .words = sample.words(),
                .tries = writer.assignment.tries_for(sample.secret.size())};
  std::erase_if(now.words,
                [&](const std::string& word) { return word.size() != sample.secret.size(); });
  Case item = writer.call(now);
  item.secret = writer.word(sample.secret);
  if (!is_hangman) item.details["words"] = writer.words(now.words);
  if (is_hangman) item.details["any_case"] = true;
  if (task.opening) item.details["opening"] = sample.secret.substr(0, 1);
  if (task.asks_secret) item.turns.push_back({item.secret});
  for (const std::string& move : moves) {
    if (is_over(writer, now)) break;
    now.guess = move;
    Turn& turn = item.turns.emplace_back(typed_turn(writer, now, case_words));
    if (std::ranges::count(free, move) > 0) turn.refused = "letters";
    if (!turn.refused.empty()) continue;
    now.earlier.push_back(move);
    now.used += is_hangman && sample.secret.find(move) != std::string::npos ? 0 : 1;
    now.won = sample.secret == (is_hangman ? writer.known(sample.secret, now.earlier) : move);
    case_words.met.push_back(now);
    if (!is_over(writer, now)) turn.shows = round_screens(writer, now);
  }
  item.lost = !now.won;
  item.returns = item.lost ? task.lost : task.won;
  if (now.won && task.won && task.won->is_array()) {
    item.returns.emplace(task.won->at(now.used - (is_hangman ? 0 : 1)));
  }
  return item;
}

Strings joined(std::initializer_list<Strings> parts) {
  Strings all;
  for (const Strings& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Strings first_of(const Strings& moves, int count) { return {moves.begin(), moves.begin() + count}; }

}  // namespace

Strings round_screens(const Writer& writer, const Situation& now) {
  const Task& task = writer.task;
  if (task.shows == "nothing") return {};
  const std::string secret = writer.word(now.secret);
  if (task.shows == "mask") {
    // A handout's example may show each guess alone where its prose carries letters on.
    Strings masks{task.display.line(secret, writer.known(now.secret, now.earlier))};
    if (writer.assignment.is_hangman()) return masks;
    return {task.display.line(secret, writer.known(now.secret, {now.guess})), masks[0]};
  }
  Strings screens;
  for (const Notation* notation : {&task.display, &task.notation}) {
    Strings rows;
    for (const std::string& guess : task.shows == "grid" ? now.earlier : Strings{now.guess}) {
      rows.push_back(notation->line(writer.word(guess), writer.marks(guess, now.secret)));
    }
    screens.push_back(join(rows, "\n"));
  }
  return screens;
}

std::vector<Case> asking_cases(const Writer& writer, CaseWords& case_words) {
  const Task& task = writer.task;
  const Assignment& assignment = writer.assignment;
  const SampleGame& sample = case_words.samples[0];
  Situation now{.secret = sample.secret,
                .words = {sample.secret, sample.stranger, sample.wrong[1]},
                .tries = assignment.tries_for(sample.secret.size()),
                .used = 1};
  if (assignment.is_hangman()) now.earlier = {sample.hits[0], sample.wrong[0]};
  std::vector<Case> cases;
  const auto ask = [&](const Strings& moves) -> Case& {
    Case& item = cases.emplace_back(writer.call(now));
    for (const std::string& move : moves) {
      now.guess = move;
      item.turns.push_back(typed_turn(writer, now, case_words));
    }
    item.returns.emplace(assignment.is_hangman() ? writer.letter(moves.back())
                                                 : writer.word(moves.back()));
    return item;
  };
  const std::string& valid = sample.wrong[1];
  Strings refused = refused_moves(writer, sample);
  if (task.checks_for("repeated") && task.takes("letters"))
    refused = joined({refused, now.earlier});
  ask({valid});
  for (const std::string& move : refused) ask({move, valid});
  std::ranges::reverse(refused);
  if (refused.size() > 1) ask(joined({refused, {refused[0], valid}}));
  if (assignment.is_hangman()) return cases;
  if (!task.checks_for("listed") && !assignment.words) ask({sample.unlisted});
  if (task.advises && task.checks_for("length") && task.checks_for("first_letter")) {
    ask({sample.stranger, sample.stranger + "S", valid}).advice = "remark.check_order";
  }
  if (assignment.letter_case == "any") {
    Case& mixed = ask({valid});
    mixed.turns[0].typed = writer.spelling == Spelling::lower ? valid : in_lower_case(valid);
    mixed.advice = "remark.letter_case";
  }
  if ((task.takes("length") || task.takes("secret")) &&
      (task.takes("words") || !task.checks_for("listed"))) {
    now.secret = sample.longer;
    now.words = {sample.longer};
    ask({sample.longer}).advice = assignment.length > 0 ? "remark.one_size" : "";
  }
  return cases;
}

std::vector<Case> secret_cases(const Writer& writer, CaseWords& case_words) {
  std::vector<Case> cases;
  for (const SampleGame* sample :
       {&case_words.samples.front(),
        &case_words.samples[writer.assignment.length > 0 ? 1 : case_words.samples.size() - 1]}) {
    Case& item = cases.emplace_back(writer.call({sample->secret}));
    item.turns = {{writer.typed(sample->secret)}};
    item.returns.emplace(writer.word(sample->secret));
  }
  return cases;
}

std::vector<Case> word_round_cases(const Writer& writer, CaseWords& case_words) {
  const SampleGame& sample = case_words.samples[0];
  const int tries = static_cast<int>(sample.wrong.size());
  const auto play = [&](const SampleGame& of, const Strings& refused, int misses) {
    return round_case(writer, case_words, of,
                      joined({refused, first_of(of.wrong, misses), {of.secret}}));
  };
  std::vector<Case> cases{play(sample, {}, 0), play(sample, {}, std::min(2, tries - 1)),
                          play(sample, {}, tries - 1), play(sample, {}, tries)};
  if (!writer.task.checks.empty()) {
    cases.push_back(play(sample, refused_moves(writer, sample), writer.task.won ? 1 : tries - 1));
  }
  if (writer.assignment.length == 0 &&
      (writer.task.takes("secret") || writer.task.takes("words"))) {
    cases.push_back(
        play(case_words.samples[2], {}, static_cast<int>(case_words.samples[2].wrong.size())));
  }
  Case first = play(sample, {}, tries - 1);
  Case second = play(case_words.samples[1], {}, tries - 1);
  const Value words = joined({first.details["words"], second.details["words"]});
  first.details["words"] = second.details["words"] = words;
  // Rows in the letters of the first round's words cannot come up by chance in the second.
  const Strings rows = first.turns[writer.task.asks_secret ? 1 : 0].shows;
  const auto is_shown = [&](const Turn& turn) {
    return join(turn.shows, "\n").find(rows[0]) != std::string::npos;
  };
  if (writer.task.shows == "grid" && std::ranges::none_of(second.turns, is_shown) &&
      writer.task.display.line("AB", "Ab") != writer.task.display.line("CD", "Cd")) {
    second.details["stale"] = Strings{rows[0]};
  }
  second.before = std::make_shared<Case>(std::move(first));
  cases.push_back(std::move(second));
  return cases;
}

std::vector<Case> hangman_round_cases(const Writer& writer, CaseWords& case_words) {
  const Task& task = writer.task;
  const SampleGame& one = case_words.samples[0];
  const SampleGame& two = case_words.samples[1];
  const int most = writer.assignment.tries - 1;
  const auto play = [&](const SampleGame& sample, const Strings& refused, int misses,
                        const Strings& free = {}) {
    return round_case(writer, case_words, sample,
                      joined({refused, first_of(sample.wrong, misses), sample.hits}), free);
  };
  std::vector<Case> cases{play(one, {}, 0),
                          round_case(writer, case_words, two, joined({{two.hits[0]}, two.wrong})),
                          play(two, {}, most)};
  if (task.checks_for("repeated")) {
    cases.push_back(round_case(writer, case_words, one,
                               joined({{one.hits[0], one.hits[0], one.wrong[0]},
                                       first_of(one.wrong, most),
                                       {one.hits.begin() + 1, one.hits.end()}})));
  }
  if (const Strings refused = refused_moves(writer, one); !refused.empty()) {
    cases.push_back(play(one, refused, most));
  }
  cases.push_back(play(one, {}, most));
  cases.back().before = std::make_shared<Case>(cases.back());
  if (!task.advises) return cases;
  cases.push_back(play(one, {}, 0));
  cases.back().details["opening"] = task.display.line(one.secret, writer.known(one.secret, {}));
  cases.back().advice = "remark.pendu_opening";
  cases.push_back(play(one, {}, 0));
  cases.back().turns[task.asks_secret ? 1 : 0].typed = one.hits[0];
  cases.back().advice = "remark.pendu_case";
  const Strings not_letters{"3", "", "AB"};
  cases.push_back(play(one, not_letters, most, not_letters));
  cases.back().advice = "remark.pendu_not_a_letter";
  return cases;
}

}  // namespace motus::teach
