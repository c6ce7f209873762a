#include "assignment/word_pool.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "motus/real_games.hpp"

namespace motus::teach {
namespace {

// Each word with the anagram that it has, if any; those that have one come first.
std::vector<std::pair<Word, Word>> with_anagrams(const std::vector<Word>& words) {
  std::map<std::string, Word> by_letters;
  std::vector<std::pair<Word, Word>> pairs;
  for (const Word& word : words) {
    std::string letters = word.str();
    std::sort(letters.begin() + 1, letters.end());
    const auto [earlier, is_new] = by_letters.emplace(letters, word);
    pairs.emplace_back(word, is_new ? Word() : earlier->second);
  }
  std::ranges::stable_partition(pairs, [](const auto& pair) { return !pair.second.empty(); });
  return pairs;
}

std::optional<Family> find_family(std::vector<Word> words, std::size_t others,
                                  bool shares_first_letter, Random& random) {
  random.shuffle(words);
  for (const auto& [secret, anagram] : with_anagrams(words)) {
    Family family{secret, {}};
    int missed = 1;
    if (!anagram.empty()) {
      family.others.push_back(anagram);
      while (anagram[missed] == secret[missed]) ++missed;
    }
    for (const Word& word : words) {
      if ((shares_first_letter && word[0] != secret[0]) || word[missed] == secret[missed] ||
          word == anagram)
        continue;
      if (family.others.size() < others) family.others.push_back(word);
    }
    if (family.others.size() == others) return family;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Word> WordPool::words(ClassKey key) const {
  std::vector<Word> found = lexicon_.targets(key);
  return found.empty() ? built_in(key) : found;
}

std::vector<Word> WordPool::built_in(ClassKey key) {
  std::vector<Word> found = Lexicon().targets(key);
  if (found.empty()) found = offered_guesses(Lexicon(), key);
  if (found.empty())
    found = {Word(std::max(key.first_letter, 'A') + std::string(key.length - 1, 'E'))};
  return found;
}

Word WordPool::draw_not_starting_with(char letter, int length) {
  std::vector<Word> found = words({length});
  std::erase_if(found, [&](const Word& word) { return word[0] == letter; });
  return found.empty() ? draw({length, letter == 'C' ? 'P' : 'C'}) : random_.pick(found);
}

Family WordPool::draw_family(int length, std::size_t others, bool shares_first_letter,
                             bool keeps_to_list) {
  std::optional<Family> family;
  for (const std::vector<Word>& source : {words({length}), built_in({length})}) {
    const std::size_t fewest = keeps_to_list || source == built_in({length}) ? 1 : others;
    for (std::size_t count = others; !family && count >= fewest; --count) {
      family = find_family(source, count, shares_first_letter, random_);
    }
  }
  Family found = family.value();
  for (std::size_t i = 0; found.others.size() < others; ++i) {
    found.others.push_back(Word(found.others[i]));
  }
  return found;
}

}  // namespace motus::teach
