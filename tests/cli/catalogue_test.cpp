#include "cli/catalogue/catalogue.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/catalogue/catalogue.hpp"
#include "base/limits.hpp"
#include "cli/messages.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(catalogue_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;

std::vector<Message> every_message() {
  std::vector<Message> messages;
  const auto add = [&](auto section) {
    messages.insert(messages.end(), section.begin(), section.end());
  };
  std::ranges::for_each(motus::catalogue::sections(), add);
  std::ranges::for_each(tools::catalogue::sections(), add);
  return messages;
}

// The string literals shaped like "area.name", outside the catalogue and the #include lines.
std::set<std::string> keys_in_sources(std::initializer_list<const char*> folders) {
  const std::set<std::string> file_endings{".txt",  ".py",  ".json", ".csv",
                                           ".html", ".inc", ".md",   ".cfg"};
  std::set<std::string> keys;
  for (const char* folder : folders) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_path(folder))) {
      const std::string path = file.path();
      const bool is_python = path.ends_with(".py") && contains(path, "lib/teach");
      if (!path.ends_with(".cpp") && !path.ends_with(".hpp") && !is_python) continue;
      const std::string text = read_file(path, limits::kListBytes);
      if (contains(text, "kMessages[]")) continue;
      for (std::size_t at = text.find('"'); at != text.npos; at = text.find('"', at + 1)) {
        const std::size_t end =
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.", at + 1);
        const std::string key = text.substr(at + 1, end - at - 1);
        const std::size_t dot = key.rfind('.');
        if (end == text.npos || text[end] != '"' || dot == key.npos) continue;
        if (is_python && key.starts_with("tkinter.")) continue;
        if (key.front() >= 'a' && key[dot + 1] >= 'a' && !key.ends_with("pp") &&
            !file_endings.contains(key.substr(dot))) {
          keys.insert(key);
        }
      }
    }
  }
  return keys;
}

std::set<char> placeholders(std::string_view text) {
  std::set<char> digits;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '{' && std::isdigit(text[at + 1]) != 0) digits.insert(text[at + 1]);
  }
  return digits;
}

BOOST_AUTO_TEST_CASE(the_sources_and_the_catalogue_have_the_same_keys) {
  std::set<std::string> used = keys_in_sources({"lib", "tools", "bench"});
  for (const auto& message : every_message()) {
    BOOST_CHECK_MESSAGE(used.erase(std::string(message.key)) == 1,
                        message.key << " is unused or defined twice");
  }
  for (const std::string& key : used) BOOST_ERROR(key << " has no message");
}

BOOST_AUTO_TEST_CASE(the_library_words_all_its_own_errors) {
  const auto of_grader = keys_in_sources({"lib/teach"});
  for (const std::string& key : keys_in_sources({"lib"})) {
    BOOST_CHECK_MESSAGE(find_message(key) != nullptr || of_grader.contains(key), key);
  }
}

BOOST_AUTO_TEST_CASE(both_languages_take_the_same_values) {
  const std::vector<MessageValue> values(10, MessageValue(2));
  for (const auto& message : every_message()) {
    BOOST_CHECK_MESSAGE(placeholders(message.english) == placeholders(message.french), message.key);
    BOOST_CHECK(!format_message(message, Language::english, values).empty());
    BOOST_CHECK(!format_message(message, Language::french, values).empty());
  }
}

BOOST_AUTO_TEST_CASE(zero_is_plural_in_english_and_singular_in_french) {
  CHECK_CONTAINS(tr_in(Language::english, "verdict.bad_length", "", 0, "AB", 2), "0 tiles ");
  CHECK_CONTAINS(tr_in(Language::english, "verdict.bad_length", "", 1, "AB", 2), "1 tile ");
  CHECK_CONTAINS(tr_in(Language::french, "verdict.bad_length", "", 0, "AB", 2), "0 case ");
  CHECK_CONTAINS(tr_in(Language::french, "verdict.bad_length", "", 3, "AB", 2), "3 cases ");
}

BOOST_AUTO_TEST_CASE(a_value_stays_text) {
  CHECK_CONTAINS(tr("file.missing", "{1}\x1B[2J\xFF"), "{1}\\x1B[2J\\xFF does not exist");
}

BOOST_AUTO_TEST_SUITE_END()
