#include <algorithm>

#include "teach/assignment.hpp"
#include "teach/word_pool.hpp"

namespace motus::teach {
namespace {

constexpr int kSimplePoints = 4;

std::string capitalised(const Word& word) { return word[0] + in_lower_case(word.view().substr(1)); }

Case mask_case(const std::string& secret, const SimpleSentences& sentences) {
  const SimpleRound round(secret);
  return {.arguments = {secret},
          .prints = {spaced_out(round.known()) + " # " + sentences.opening(round)}};
}

Case attempt_case(const std::string& guess, const std::string& secret,
                  const SimpleSentences& sentences) {
  SimpleRound round(secret);
  round.play(guess);
  const SimpleRound::Attempt& attempt = round.attempts().at(0);
  Case item{.arguments = {guess, secret}, .returns = attempt.placed};
  // The assignment does not say what a winning guess prints.
  if (!round.won()) item.prints = {spaced_out(attempt.mask) + " # " + sentences.placed(attempt)};
  return item;
}

// One pair for each way that a line can go: no letter, one or several placed; the last letter or
// not; a placed letter that the secret repeats; a letter that is only misplaced.
std::vector<Case> attempt_cases(WordPool& pool, const SimpleSentences& sentences, bool thorough) {
  std::vector<Case> cases{attempt_case("cout", "chat", sentences),
                          attempt_case("cout", "croc", sentences)};
  std::vector<std::string> kinds;
  std::vector<Word> words = pool.words({5});
  pool.random().shuffle(words);
  words.resize(std::min<std::size_t>(words.size(), 300));
  for (const Word& secret : words) {
    const Word guess = pool.draw(ClassKey::of(secret, Rules::motus));
    Case item = attempt_case(capitalised(guess), capitalised(secret), sentences);
    const std::string placed = std::get<std::string>(*item.returns);
    const std::string letters = in_lower_case(secret.view());
    const bool repeats = std::ranges::any_of(
        placed, [&](char letter) { return std::ranges::count(letters, letter) > 1; });
    const std::string kind = std::to_string(std::min<std::size_t>(placed.size(), 2)) +
                             (guess[4] == secret[4] ? "last" : "") + (repeats ? "repeats" : "");
    if (guess == secret || std::ranges::count(kinds, kind) >= (thorough ? 6 : 1)) continue;
    kinds.push_back(kind);
    cases.push_back(std::move(item));
  }
  const Family family = pool.draw_family(7, 2);
  const std::string secret = capitalised(family.secret);
  cases.push_back(attempt_case(capitalised(family.others[0]), secret, sentences));
  cases.push_back(attempt_case(secret, secret, sentences));
  cases.push_back(attempt_case("vANNE", "Valse", sentences));
  return cases;
}

std::vector<Turn> refused_guesses(const Word& secret, WordPool& pool) {
  return {{"", "silently"},
          {capitalised(pool.draw({secret.size() + 1, secret[0]})), "silently"},
          {capitalised(pool.draw({secret.size() - 1, secret[0]})), "silently"},
          {capitalised(pool.draw_not_starting_with(secret[0], secret.size())), "silently"}};
}

std::vector<Case> guess_cases(const Family& family, const std::vector<Turn>& refused) {
  const auto ask = [&](std::vector<Turn> turns, const std::string& valid) {
    turns.push_back({valid});
    return Case{.arguments = {capitalised(family.secret)}, .returns = valid, .turns = turns};
  };
  const std::string guess = capitalised(family.others[0]);
  std::vector<Case> cases{ask({}, guess), ask({}, in_lower_case(guess)),
                          ask({}, guess[0] + std::string(guess.size() - 1, 'z'))};
  for (const Turn& turn : refused) cases.push_back(ask({turn}, guess));
  cases.push_back(ask({refused[3], refused[1], refused[0], refused[3]}, guess));
  return cases;
}

// The assignment's example shows each guess alone and its prose carries letters on: both will do.
Case game_case(const Family& family, const std::vector<Turn>& refused, int misses) {
  const std::string secret = capitalised(family.secret);
  SimpleRound alone(secret);
  SimpleRound carried(secret, true);
  Case item{.arguments = {secret}, .turns = refused, .secret = secret};
  for (int i = 0; !alone.over(); ++i) {
    Turn& turn = item.turns.emplace_back(Turn{i < misses ? capitalised(family.others[i]) : secret});
    for (SimpleRound* round : {&alone, &carried}) {
      round->play(turn.typed);
      if (!round->over()) turn.shows.push_back(spaced_out(round->attempts().back().mask));
    }
  }
  item.lost = !alone.won();
  return item;
}

}  // namespace

Assignment simple_assignment(const CaseOptions& options, const SimpleSentences& sentences) {
  WordPool pool(options.lexicon, options.seed);
  const Family five = pool.draw_family(5, 5);
  const Family seven = pool.draw_family(7, 7);
  const std::vector<Turn> refused = refused_guesses(five.secret, pool);
  const std::string short_word = capitalised(five.secret);
  const std::string long_word = in_lower_case(seven.secret.view());

  Assignment assignment{.name = "simple", .file_end = "_Defi_5_motus.py"};
  assignment.add("choix_mot", kSimplePoints,
                 {{.returns = short_word, .turns = {{short_word}}},
                  {.returns = long_word, .turns = {{long_word}}}});
  assignment.add("affiche_mot_a_deviner", kSimplePoints,
                 {mask_case(short_word, sentences), mask_case(long_word, sentences),
                  mask_case("Tarte", sentences), mask_case("tarte", sentences)});
  assignment.add("proposition", kSimplePoints, guess_cases(five, refused));
  assignment.add("test_prop", kSimplePoints, attempt_cases(pool, sentences, options.thorough));
  assignment.add("partie", kSimplePoints,
                 {game_case(five, {}, 0), game_case(five, {}, 4), game_case(five, {}, 5),
                  game_case(seven, {}, 7), game_case(five, refused, 4)});
  return assignment;
}

}  // namespace motus::teach
