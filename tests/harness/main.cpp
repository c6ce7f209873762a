#define BOOST_TEST_MODULE motus
#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "base/text.hpp"
#include "harness/test.hpp"

namespace motus::test {

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  for (const std::string_view piece : split_on_spaces(text)) words.emplace_back(piece);
  return words;
}

std::string spaced(const std::vector<Word>& words) { return join(Alphabet().spell(words), " "); }

Word random_word(Random& random, int length, int alphabet) {
  std::string letters(length, 'A');
  for (char& letter : letters) letter = static_cast<char>('A' + random.below(alphabet));
  return Word::unchecked(letters);
}

std::string shared_path(std::string_view relative) {
  const char* chosen = std::getenv("MOTUS_SHARED");
  const std::string folder = chosen != nullptr ? chosen : source_path("../shared");
  std::string path = folder + "/" + std::string(relative);
  if (!std::filesystem::exists(path)) skip_suite(path + " is absent");
  return path;
}

void skip_suite(std::string_view reason) {
  constexpr int kSkipped = 77;
  std::cout << "Skipped: " << reason << '\n' << std::flush;
  std::_Exit(kSkipped);
}

}  // namespace motus::test
