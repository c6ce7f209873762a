#include <algorithm>
#include <set>

#include "assignment/role_cases.hpp"
#include "assignment/roles.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

// A handout that fixes the length or the tries does not ask for a function that takes any.
Case answered(const Writer& writer, const Situation& now) {
  const Assignment& assignment = writer.assignment;
  Case item = find_role(writer.task.role, assignment.is_hangman()).answer(writer, now);
  if (assignment.length > 0 && !assignment.is_hangman() &&
      std::ssize(now.secret) != assignment.length) {
    item.advice = "remark.one_size";
  }
  return item;
}

std::vector<WordPair> small_patterns() {
  std::vector<WordPair> pairs;
  for (const auto& patterns : {every_pattern(2, 4), every_pattern(3, 3), every_pattern(4, 2)}) {
    pairs.insert(pairs.end(), patterns.begin(), patterns.end());
  }
  return pairs;
}

}  // namespace

std::vector<Case> verdict_cases(const Writer& writer, CaseWords& case_words) {
  const int length = static_cast<int>(case_words.samples[0].secret.size());
  Random& random = case_words.pool.random();
  const std::vector<Word> words = case_words.pool.words({length});
  std::vector<Case> cases;
  const auto add = [&](const std::string& guess, const std::string& secret) -> Case& {
    return cases.emplace_back(answered(writer, {secret, guess}));
  };
  // Twice over, since a pupil's mistake may differ a little from its model.
  for (int set = 0; set < 2; ++set) {
    for (const auto& [guess, target] :
         telling_pairs(words, case_words.pool.built_in({length}), random)) {
      add(guess.str(), target.str());
    }
  }
  add(case_words.samples[0].secret, case_words.samples[0].secret);
  for (const int letters : {length, length - 1, length + 2}) {
    const std::vector<Word> others = case_words.pool.words({letters});
    for (int i = 0; i < (case_words.thorough ? 25 : 1); ++i) {
      const Word& guess = random.pick(others);
      add(guess.str(), random.pick(others).str());
    }
  }
  if (!case_words.thorough) return cases;
  const std::vector<WordPair> patterns = small_patterns();
  for (const auto& [guess, target] : patterns) {
    if (guess.size() > length) continue;
    const std::string start = std::string("ZYXWVUTSRQPO").substr(0, length - guess.size());
    add(start + guess.str(), start + target.str());
  }
  for (const auto& [guess, target] : patterns) {
    Case& item = add(guess.str(), target.str());
    item.advice = "remark.one_size";
    item.details["is_short"] = true;
  }
  return cases;
}

// One pair for each way that a line can go: no letter, one or several placed; the last letter or
// not; a placed letter that the secret repeats.
std::vector<Case> placed_cases(const Writer& writer, CaseWords& case_words) {
  std::vector<Case> cases{answered(writer, {"CHAT", "COUT"}), answered(writer, {"CROC", "COUT"})};
  Strings kinds;
  std::vector<Word> words =
      case_words.pool.words({static_cast<int>(case_words.samples[0].secret.size())});
  case_words.pool.random().shuffle(words);
  words.resize(std::min<std::size_t>(words.size(), 300));
  for (const Word& word : words) {
    const std::string secret = word.str();
    const std::string guess = case_words.pool.draw(ClassKey::of(word, Rules::motus)).str();
    std::string placed = writer.known(secret, {guess}).substr(1);
    std::erase(placed, '.');
    const bool repeats = std::ranges::any_of(
        placed, [&](char letter) { return std::ranges::count(secret, letter) > 1; });
    const std::string kind = std::to_string(std::min<std::size_t>(placed.size(), 2)) +
                             (guess.back() == secret.back() ? "last" : "") +
                             (repeats ? "repeats" : "");
    if (guess == secret || std::ranges::count(kinds, kind) >= (case_words.thorough ? 6 : 1))
      continue;
    kinds.push_back(kind);
    cases.push_back(answered(writer, {secret, guess}));
  }
  const SampleGame& other = case_words.samples[2];
  cases.push_back(answered(writer, {other.secret, other.wrong[0]}));
  cases.push_back(answered(writer, {other.secret, other.secret}));
  if (writer.assignment.letter_case == "any") {
    Case& mixed = cases.emplace_back(
        answered({writer.assignment, writer.task, Spelling::capitalised}, {"VALSE", "VANNE"}));
    mixed.arguments[writer.task.parameters[0] == "guess" ? 0 : 1] = "vANNE";
    mixed.advice = "remark.letter_case";
  }
  return cases;
}

Strings refused_moves(const Writer& writer, const SampleGame& sample) {
  const bool is_hangman = writer.assignment.is_hangman();
  Strings moves;
  for (const auto& [check, move] :
       {std::pair{"length", is_hangman ? sample.wrong[0] + sample.wrong[1] : sample.longer},
        {"first_letter", sample.stranger},
        {"listed", sample.unlisted},
        {"letters", is_hangman ? "3" : sample.secret.substr(0, sample.secret.size() - 1) + "3"},
        {"empty", ""},
        {is_hangman ? "" : "length", sample.shorter}}) {
    if (writer.task.checks_for(check)) moves.push_back(move);
  }
  return moves;
}

std::vector<Case> valid_cases(const Writer& writer, CaseWords& case_words) {
  const Task& task = writer.task;
  const SampleGame& sample = case_words.samples[0];
  std::vector<Case> cases;
  if (writer.assignment.is_hangman()) {
    const Strings earlier{sample.hits[0], sample.wrong[0]};
    Strings moves = refused_moves(writer, sample);
    moves.insert(moves.begin(), {sample.hits[1], sample.wrong[1], "A", "Z"});
    if (task.checks_for("repeated")) moves.insert(moves.end(), earlier.begin(), earlier.end());
    for (const std::string& move : moves)
      cases.push_back(answered(writer, {sample.secret, move, earlier}));
    return cases;
  }
  const Strings list{sample.secret, sample.stranger, sample.longer, sample.shorter,
                     sample.wrong[1]};
  const auto add = [&](const std::string& secret, const std::string& guess) {
    cases.push_back(answered(writer, {.secret = secret, .guess = guess, .words = list}));
  };
  add(sample.secret, sample.secret);
  for (const std::string& move : refused_moves(writer, sample)) add(sample.secret, move);
  if (task.takes("words") && task.checks_for("listed")) add(sample.secret, sample.wrong[0]);
  add(sample.secret, sample.wrong[1]);
  if (task.takes("first_letter") || task.takes("secret")) add(sample.stranger, sample.stranger);
  if ((task.takes("length") || task.takes("secret")) &&
      (task.takes("words") || !task.checks_for("listed"))) {
    add(sample.longer, sample.longer);
    add(sample.longer, sample.secret);
  }
  return cases;
}

// Each step of a few games, as far as the function's arguments tell them apart.
std::vector<Case> moment_cases(const Writer& writer, CaseWords& case_words) {
  std::vector<Case> cases;
  std::set<std::string> calls;
  const auto add = [&](const Situation& now) {
    case_words.met.push_back(now);
    Case item = answered(writer, now);
    const bool shows_nothing = writer.task.role == "show" && item.prints.empty();
    if (!shows_nothing && calls.insert(item.arguments.dump()).second)
      cases.push_back(std::move(item));
  };
  for (const SampleGame& sample : case_words.samples) {
    Situation now{.secret = sample.secret,
                  .tries = writer.assignment.tries_for(sample.secret.size())};
    Strings moves = sample.wrong;
    if (writer.assignment.is_hangman()) {
      moves = sample.hits;
      moves.insert(moves.begin() + 1, {sample.wrong[0], sample.wrong[1]});
    } else if (&sample == &case_words.samples[1]) {
      moves = {sample.wrong[0], sample.secret};
    } else if (&sample == &case_words.samples[2] && writer.task.takes("tries")) {
      moves.resize(1);
      now.tries = 4;
    }
    for (const std::string& move : moves) {
      now.guess = move;
      now.used = static_cast<int>(now.earlier.size());
      add(now);
      now.earlier.push_back(move);
      add(now);  // The same move again.
    }
  }
  if (!writer.assignment.is_hangman()) {
    // Only the first T is given.
    if (writer.task.role == "mask" && writer.assignment.length == 0) add({"TARTE", "TOURS"});
    return cases;
  }
  // The letters of PYTHON are all different, so only one position can give each answer.
  for (const char* letter : {"P", "T", "N"}) add({"PYTHON", letter, {"P", "T", "N"}});
  return cases;
}

std::vector<Case> score_cases(const Writer& writer, CaseWords& case_words) {
  const int tries = writer.assignment.tries;
  std::vector<Case> cases;
  const auto add = [&](int used, bool won) {
    const Situation now{
        .secret = case_words.samples[0].secret, .tries = tries, .used = used, .won = won};
    cases.push_back(answered(writer, now));
  };
  for (int used = 1; used <= tries; ++used) add(used, true);
  if (!writer.task.takes("won") || !writer.task.lost) return cases;
  add(tries, false);
  add(2, false);
  return cases;
}

std::vector<Case> choice_cases(const Writer& writer, CaseWords& case_words) {
  constexpr int kDraws = 200;  // A fair draw misses one word in four with odds of 1e-24.
  const Task& task = writer.task;
  const SampleGame& sample = case_words.samples[0];
  const Strings four = writer.assignment.is_hangman()
                           ? Strings{"MAISON", "JARDIN", "SOLEIL", "CHEMIN"}
                           : Strings{sample.secret, sample.stranger, sample.wrong[1]};
  std::vector<Case> cases;
  for (Strings words : {Strings{four[0]}, four}) {
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    Situation now{.secret = words[0], .words = words};
    if (task.takes("length")) now.words.push_back(words[0] + "ES");
    Case& item = cases.emplace_back(writer.call(now));
    item.draws = kDraws;
    if (task.takes("length")) item.details["length"] = words[0].size();
    if (!task.takes("words")) break;  // Its list is the program's own.
    item.details["drawn_from"] = writer.words(words);
  }
  return cases;
}

std::vector<Case> loading_cases(const Writer& writer, CaseWords& case_words) {
  const Task& task = writer.task;
  const Assignment& assignment = writer.assignment;
  const SampleGame& sample = case_words.samples[0];
  Strings kept{sample.secret,
               assignment.is_hangman() ? sample.secret.substr(1) + "S" : sample.stranger};
  std::ranges::sort(kept);
  Situation now{.secret = sample.secret, .words = kept};
  if (task.takes("length")) {
    now.words.insert(now.words.begin() + 1, {sample.secret + "ES", sample.secret.substr(1)});
  }
  Case item = writer.call(now);
  item.returns.emplace(writer.words(kept));
  if (!task.takes("words")) {
    item.details["files"][assignment.word_file.empty() ? kWordFile : assignment.word_file] =
        join(writer.words(now.words), "\n") + "\n";
  }
  return {item};
}

}  // namespace motus::teach
