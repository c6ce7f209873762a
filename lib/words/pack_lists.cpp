// A build step: pack_lists DATA_FOLDER OUTPUT writes the lists of packed_lists.hpp as C++.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "words/packed_lists.hpp"

namespace {

using motus::Tier;
using motus::WordKind;
using motus::WordTraits;
using Words = std::map<std::string, WordTraits>;

std::vector<std::string> read_lines(const std::string& path) {
  std::ifstream in(path);
  if (!in) throw std::runtime_error("cannot read " + path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) {
    line.erase(std::min(line.find('#'), line.size()));
    line.erase(line.find_last_not_of(" \r") + 1);
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

void add(Words& words, const std::string& word, const WordTraits& traits) {
  if (word.size() < motus::kMinLength || word.size() > motus::kMaxLength ||
      !std::ranges::all_of(word, motus::is_capital)) {
    throw std::runtime_error(word + " is not 2 to 20 letters from A to Z");
  }
  words.emplace(word, traits);
}

template <class Change>
void change_each(Words& words, const std::string& path, Change change) {
  for (const std::string& word : read_lines(path)) {
    const auto entry = words.find(word);
    if (entry == words.end()) throw std::runtime_error(path + ": " + word + " is not a guess");
    change(entry->second);
  }
}

// A word that is unfit to be a class's target is no better as a suggestion.
void mark_unfit(Words& words, const std::string& folder) {
  change_each(words, folder + "/excluded_targets.txt",
              [](WordTraits& traits) { traits.tier = std::max(traits.tier, Tier::rare); });
  change_each(words, folder + "/unfit_words.txt",
              [](WordTraits& traits) { traits.tier = Tier::crude; });
}

// The targets, and the commonest of the other words.
constexpr int kCommonWords = 20'000;

// From its name or its initial.
WordKind kind_named(const std::string& name) {
  const std::size_t index = std::string_view("tlic").find(motus::lower_case(name.at(0)));
  if (index == std::string_view::npos) throw std::runtime_error(name + " is not a kind of word");
  return static_cast<WordKind>(index);
}

Words read_french(const std::string& folder) {
  const std::vector<std::string> guesses = read_lines(folder + "/guesses.txt");
  std::string kinds;
  for (const std::string& line : read_lines(folder + "/kinds.txt")) kinds += line;
  if (kinds.size() != guesses.size()) {
    throw std::runtime_error("kinds.txt does not match guesses.txt; run data/derive_lists.py");
  }
  Words words;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    const int rank = static_cast<int>(i) + 1;
    const WordKind kind = kind_named({kinds[i]});
    // Games refuse many conjugated verbs.
    const bool is_common = rank <= kCommonWords && kind != WordKind::conjugated;
    add(words, guesses[i], {rank, kind, is_common ? Tier::common : Tier::rare});
  }
  change_each(words, folder + "/targets.txt",
              [](WordTraits& traits) { traits = {traits.rank, WordKind::target, Tier::common}; });
  constexpr int kAddedRank = 100'000;
  for (const std::string& word : read_lines(folder + "/added_guesses.txt")) {
    add(words, word, {kAddedRank, WordKind::lemma, Tier::obscure, 0, true});
  }
  mark_unfit(words, folder);
  return words;
}

// The file runs by falling frequency. The larger sizes owe theirs to names, such as PETER.
void count_english(Words& words, const std::string& path) {
  constexpr int kLargestCommonSize = 50;
  int zipf = 0;
  int common = 0;
  for (const std::string& line : read_lines(path)) {
    if (line.starts_with('[')) {
      zipf = std::stoi(line.substr(1));
      continue;
    }
    std::istringstream group(line);
    for (std::string word; group >> word;) {
      WordTraits& traits = words.at(word);
      traits.zipf = zipf;
      if (traits.rank <= kLargestCommonSize && !traits.is_added && common++ < kCommonWords)
        traits.tier = Tier::common;
    }
  }
}

Words read_english(const std::string& folder) {
  constexpr int kObscureSize = 80;
  Words words;
  WordTraits traits;
  for (const std::string& line : read_lines(folder + "/words.txt")) {
    if (!line.starts_with('[')) {
      add(words, line, traits);
      continue;
    }
    std::string kind;
    std::istringstream(line.substr(1)) >> traits.rank >> kind;
    traits.kind = kind_named(kind);
    traits.is_added = line.ends_with(" added]");
    traits.tier = traits.rank < kObscureSize && !traits.is_added ? Tier::rare : Tier::obscure;
    if (traits.kind == WordKind::target) traits.tier = Tier::common;
  }
  count_english(words, folder + "/frequencies.txt");
  mark_unfit(words, folder);
  return words;
}

void write_list(std::ostream& out, const std::string& name, const Words& words) {
  std::vector<std::string> by_length(motus::kMaxLength + 2);
  for (const auto& [word, traits] : words) {
    const auto digits = motus::packed::digits_of(traits, name.starts_with("kEnglish"));
    by_length[word.size()].append(word).append(digits.begin(), digits.end());
  }
  std::string records;
  std::string starts;
  for (const std::string& some : by_length) {
    starts += std::to_string(records.size()) + ",";
    records += some;
  }
  out << "const motus::packed::List motus::packed::" << name << " = {R\"(" << records << ")\", {"
      << starts << "}};\n";
}

void write_language(std::ostream& out, const std::string& name, Words words) {
  write_list(out, name + "Guesses", words);
  std::erase_if(words, [](const auto& entry) { return entry.second.kind != WordKind::target; });
  write_list(out, name + "Targets", words);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: pack_lists DATA_FOLDER OUTPUT");
  const std::string data = argv[1];
  Words french = read_french(data);
  Words english = read_english(data + "/english");

  std::ofstream out(argv[2]);
  out << "#include \"words/packed_lists.hpp\"\n";
  write_language(out, "kFrench", std::move(french));
  write_language(out, "kEnglish", std::move(english));
  if (!out.flush()) throw std::runtime_error(std::string("cannot write ") + argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "pack_lists: " << error.what() << '\n';
  return 1;
}
