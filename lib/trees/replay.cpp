#include "trees/replay.hpp"

#include <algorithm>

#include "feedback/clues.hpp"
#include "search/tree.hpp"

namespace motus {
namespace {

std::string place_of(std::span<const ClaimedRow> rows, std::size_t line, const Alphabet& alphabet) {
  std::string place;
  for (const ClaimedRow& row : rows)
    place += (place.empty() ? "" : " ") + alphabet.spell(row.guess);
  return line == 0 ? place : std::to_string(line) + ": " + place;
}

Node& child_after(Node& parent, const Verdict& tiles) {
  const auto found = std::ranges::lower_bound(parent.children, tiles, {}, &Node::reached_by);
  if (found != parent.children.end() && found->reached_by == tiles) return *found;
  return *parent.children.insert(found, Node{.reached_by = tiles});
}

}  // namespace

void Replay::add(std::span<const ClaimedRow> rows, std::size_t line) {
  const Alphabet& alphabet = lexicon_.alphabet();
  const auto fault = [&](const char* code, const Word& word, const auto&... more) {
    return Error(Error::Kind::no_answer, code, place_of(rows, line, alphabet), alphabet.spell(word),
                 more...);
  };
  const Word& target = rows.back().guess;
  const ClassKey key = ClassKey::of(target, rules_);
  Node* node = &roots_[key];
  Clues clues(hard_mode_);
  for (const ClaimedRow& row : rows) {
    const Word& guess = row.guess;
    if (!key.holds(guess)) throw fault("verify.other_class", guess, alphabet.spell(target));
    if (!lexicon_.accepts(guess)) throw fault("verify.not_accepted", guess);
    if (const auto clue = clues.first_ignored(guess)) {
      throw fault(hard_mode_ == HardMode::hard ? "verify.not_hard" : "verify.ignores_clue", guess,
                  alphabet.spell(clue->letter), name_of(hard_mode_));
    }
    const Verdict tiles = verdict(guess, target);
    if (row.verdict && *row.verdict != tiles) {
      throw fault("verify.wrong_verdict", guess, alphabet.spell(target),
                  to_letters(guess, tiles, alphabet), to_letters(guess, *row.verdict, alphabet));
    }
    if (!node->guess.empty() && node->guess != guess) {
      throw fault("verify.two_guesses", guess, alphabet.spell(node->guess), &row - rows.data() + 1);
    }
    node->guess = guess;
    if (&row == &rows.back()) break;
    if (guess == target) throw fault("verify.after_win", target);
    clues.add({guess, tiles});
    node = &child_after(*node, tiles);
  }
  if (!lexicon_.is_target(target)) throw fault("verify.not_target", target);
  if (rows.back().denies_win) throw fault("verify.not_won", target);
  node->wins = true;
}

std::vector<ClassKey> Replay::classes() const {
  std::vector<ClassKey> keys;
  keys.reserve(roots_.size());
  for (const auto& [key, root] : roots_) keys.push_back(key);
  return keys;
}

Node Replay::take(ClassKey key) {
  Node root = std::move(roots_[key]);
  roots_.erase(key);
  std::vector<Word> won;
  for_each_game(root, [&](const auto& path) { won.push_back(path.back()->guess); });
  std::sort(won.begin(), won.end());
  const std::vector<Word> targets = lexicon_.targets(key);
  const auto missing = std::ranges::mismatch(targets, won).in1;
  if (missing != targets.end())
    throw Error(Error::Kind::no_answer, "verify.missing", lexicon_.alphabet().spell(*missing));
  return root;
}

}  // namespace motus
