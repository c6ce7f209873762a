#include "assignment/case_words.hpp"

#include <algorithm>

#include "motus/rounds.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

// Long words with a repeated letter, each with its letters in a random order and those it lacks.
std::vector<SampleGame> hangman_samples(std::size_t count, Random& random) {
  Strings words = hangman_lexicon();
  std::erase_if(words, [](const std::string& word) {
    return word.size() < 6 ||
           std::ranges::all_of(
               word, [&](char letter) { return std::ranges::count(word, letter) == 1; });
  });
  random.shuffle(words);
  std::vector<SampleGame> samples(count);
  for (std::size_t i = 0; i < count; ++i) {
    SampleGame& sample = samples[i];
    sample.secret = fold(words.at(i));
    std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    random.shuffle(alphabet);
    for (const char letter : alphabet) {
      (sample.secret.find(letter) == std::string::npos ? sample.wrong : sample.hits)
          .emplace_back(1, letter);
    }
    std::ranges::stable_partition(sample.hits, [&](const std::string& hit) {
      return std::ranges::count(sample.secret, hit[0]) > 1;
    });
  }
  return samples;
}

// The length that the list has most of, where the assignment leaves it open.
int usual_length(const Assignment& assignment) {
  int usual = assignment.length > 0 ? assignment.length : 5;
  for (int length = 4; length <= 10 && assignment.length == 0 && assignment.words; ++length) {
    if (assignment.words->count_targets({length}) > assignment.words->count_targets({usual})) {
      usual = length;
    }
  }
  return usual;
}

}  // namespace

Strings SampleGame::words() const {
  Strings all{secret};
  for (const Strings& more : {wrong, Strings{stranger, longer, shorter}}) {
    for (const std::string& word : more) {
      if (word.size() > 1 && std::ranges::count(all, word) == 0) all.push_back(word);
    }
  }
  return all;
}

CaseWords::CaseWords(const Assignment& assignment, const Lexicon& lexicon, std::uint64_t seed,
                     bool for_grading)
    : thorough(for_grading), pool(assignment.words.value_or(lexicon), seed) {
  if (assignment.is_hangman()) {
    samples = hangman_samples(thorough ? 4 : 2, pool.random());
    return;
  }
  const int length = usual_length(assignment);
  samples = {draw_sample(assignment, length), draw_sample(assignment, length)};
  for (int again = 0; again < 20 && samples[1].secret == samples[0].secret; ++again) {
    samples[1] = draw_sample(assignment, length);
  }
  samples.push_back(draw_sample(assignment, length + (assignment.length > 0 ? 1 : 2)));
}

SampleGame CaseWords::draw_sample(const Assignment& assignment, int length) {
  // Where a program checks guesses against its own list, they must all come from that list.
  const bool needs_list =
      assignment.words && std::ranges::any_of(assignment.tasks, [](const Task& task) {
        return task.checks_for("listed") && !task.takes("words");
      });
  const Family family = pool.draw_family(length, assignment.tries_for(length),
                                         assignment.gives_first_letter(), needs_list);
  const char first = family.secret[0];
  SampleGame sample{.secret = family.secret.str(),
                    .longer = pool.draw({length + 1, first}).str(),
                    .shorter = pool.draw({length - 1, first}).str(),
                    .stranger = pool.draw_not_starting_with(first, length).str(),
                    .unlisted = first + std::string("XQZWKXQZWKXQZWK").substr(0, length - 1)};
  for (const Word& word : family.others) sample.wrong.push_back(word.str());
  return sample;
}

}  // namespace motus::teach
