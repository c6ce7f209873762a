#include "assignment/situation.hpp"

#include <algorithm>

#include "motus/characters.hpp"
#include "motus/teach/assignment/mistakes.hpp"

namespace motus::teach {

std::string Writer::word(std::string_view upper) const {
  const std::size_t kept = spelling == Spelling::upper   ? upper.size()
                           : spelling == Spelling::lower ? 0
                                                         : std::min<std::size_t>(upper.size(), 1);
  return std::string(upper.substr(0, kept)) + in_lower_case(upper.substr(kept));
}

Strings Writer::words(const Strings& upper) const {
  Strings spelt;
  for (const std::string& one : upper) spelt.push_back(word(one));
  return spelt;
}

std::string Writer::letter(std::string_view upper) const {
  return spelling == Spelling::upper ? std::string(upper) : in_lower_case(upper);
}

std::string Writer::typed(std::string_view upper) const {
  if (!task.any_case) return assignment.is_hangman() ? letter(upper) : word(upper);
  return spelling == Spelling::upper ? in_lower_case(upper) : std::string(upper);
}

std::string Writer::marks(const std::string& guess, const std::string& secret) const {
  return assignment.counts_copies ? right_verdict(Word(guess), Word(secret))
                                  : find_mistake("copies_not_counted")->verdict(guess, secret);
}

std::string Writer::known(const std::string& secret, const Strings& moves) const {
  std::string mask(secret.size(), '.');
  for (std::size_t i = 0; i < secret.size(); ++i) {
    const auto places = [&](const std::string& move) {
      return move[assignment.is_hangman() ? 0 : i] == secret[i];
    };
    if ((i == 0 && assignment.gives_first_letter()) || std::ranges::any_of(moves, places)) {
      mask[i] = secret[i];
    }
  }
  return mask;
}

std::string Writer::refusal(const Situation& now) const {
  const std::string& move = now.guess;
  const std::size_t length = assignment.is_hangman() ? 1 : now.secret.size();
  for (const auto& [check, fails] :
       {std::pair{"length", move.size() != length},
        {"empty", move.empty()},
        {"first_letter", !move.starts_with(now.secret[0])},
        {"letters", !std::ranges::all_of(move, [](char one) { return is_capital(one); })},
        {"listed", std::ranges::count(now.words, move) == 0},
        {"repeated", std::ranges::count(now.earlier, move) > 0}}) {
    if (fails && task.checks_for(check)) return check;
  }
  return {};
}

Value Writer::letters(const Situation& now, const std::string& kind) const {
  Strings all;
  for (const std::string& move : now.earlier) {
    const bool is_found = now.secret.find(move) != std::string::npos;
    if (kind == "letters" || is_found == (kind == "found")) {
      all.push_back(letter(move));
    }
  }
  if (task.letters == "text") return join(all, "");
  if (task.letters == "list") return all;
  return {{"python", all.empty() ? "set()" : "{'" + join(all, "', '") + "'}"}};
}

Value Writer::argument(const std::string& kind, const Situation& now) const {
  const auto verdict = [&](const std::string& guess) {
    return task.notation.value(word(guess), marks(guess, now.secret));
  };
  if (kind == "secret") return word(now.secret);
  if (kind == "guess") return word(now.guess);
  if (kind == "letter") return letter(now.guess);
  if (kind == "first_letter") return word(now.secret.substr(0, 1));
  if (kind == "length") return now.secret.size();
  if (kind == "tries") return now.tries;
  if (kind == "used") return now.used;
  if (kind == "left") return now.tries - now.used;
  if (kind == "won") return now.won;
  if (kind == "words") return words(now.words);
  if (kind == "file")
    return assignment.word_file.empty() ? std::string(kWordFile) : assignment.word_file;
  if (kind == "mask") return task.notation.value(word(now.secret), known(now.secret, now.earlier));
  if (kind == "letters" || kind == "found" || kind == "missed") return letters(now, kind);
  if (kind == "verdict") return verdict(now.guess);
  if (kind == "guesses") return words(now.earlier);
  Value rows = Value::array();  // "verdicts", or with each guess "history".
  for (const std::string& guess : now.earlier) {
    rows.push_back(kind == "history" ? python_tuple(Value::array({word(guess), verdict(guess)}))
                                     : verdict(guess));
  }
  return rows;
}

Case Writer::call(const Situation& now) const {
  Case item;
  for (const std::string& kind : task.parameters) item.arguments.push_back(argument(kind, now));
  if (assignment.letter_case == "any") item.details["any_case"] = true;
  return item;
}

}  // namespace motus::teach
