#include "motus/catalogue.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>

#include "base/limits.hpp"
#include "cli/messages.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(catalogue_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;
using Keys = std::set<std::string>;

// Of the parts named, or of all.
Keys keys_of(const std::set<std::string_view>& names = {}) {
  Keys keys;
  for (const catalogue::Part* part : catalogue::parts()) {
    if (!names.empty() && !names.contains(part->name)) continue;
    for (const catalogue::Entry& entry : part->entries) keys.insert(entry.key);
  }
  return keys;
}

// What comes after each `opening` in a message, as far as it is made of `letters`.
Keys fields_of(const std::string& key, Language in, std::string_view opening, const char* letters) {
  const std::string text = join(catalogue::template_of(in, key).forms, "\n");
  Keys fields;
  for (std::size_t at = 0; (at = text.find(opening, at)) != text.npos;) {
    at += opening.size();
    const std::string field = text.substr(at, text.find_first_not_of(letters, at) - at);
    if (!field.empty()) fields.insert(field);
  }
  return fields;
}

constexpr const char* kKeyLetters = "abcdefghijklmnopqrstuvwxyz0123456789_.";

// The string literals shaped like "area.name", outside the #include lines.
Keys keys_in_sources(std::initializer_list<const char*> folders) {
  const Keys file_endings{".txt", ".py", ".json", ".csv", ".html", ".inc", ".md", ".cfg"};
  Keys keys;
  for (const char* folder : folders) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_path(folder))) {
      const std::string path = file.path();
      const bool is_python = path.ends_with(".py") && contains(path, "lib/teach");
      if (!path.ends_with(".cpp") && !path.ends_with(".hpp") && !is_python) continue;
      const std::string text = read_file(path, limits::kListBytes);
      for (std::size_t at = text.find('"'); at != text.npos; at = text.find('"', at + 1)) {
        const std::size_t end = text.find_first_not_of(kKeyLetters, at + 1);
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

BOOST_AUTO_TEST_CASE(the_sources_and_the_catalogue_have_the_same_keys) {
  Keys used = keys_in_sources({"lib", "tools", "bench"});
  used.insert("language.name");  // For the pages' scripts.
  for (const std::string& key : keys_of()) {
    used.merge(fields_of(key, Language::english, "{+", kKeyLetters));
    if (has_message(key + ".remedy")) used.insert(key + ".remedy");
  }
  for (const std::string& key : keys_of()) {
    BOOST_CHECK_MESSAGE(used.erase(key) == 1, key << " is unused");
  }
  for (const std::string& key : used) BOOST_ERROR(key << " has no message");
}

BOOST_AUTO_TEST_CASE(each_library_and_page_carries_the_messages_that_it_uses) {
  const Keys library = keys_of({"library"});
  const Keys teaching = keys_of({"library", "teaching", "pupils"});
  const Keys of_grader = keys_in_sources({"lib/teach", "tools/web/teach"});
  for (const std::string& key : keys_in_sources({"lib", "tools/web", "tools/python"})) {
    BOOST_CHECK_MESSAGE((of_grader.contains(key) ? teaching : library).contains(key),
                        key << " is in the wrong part of en.po");
  }
}

BOOST_AUTO_TEST_CASE(french_is_complete) {
  for (const catalogue::Part* part : catalogue::parts()) {
    for (std::size_t i = 0; i < part->entries.size(); ++i) {
      BOOST_CHECK_MESSAGE(part->texts[part->entries.size() + i].forms != nullptr,
                          part->entries[i].key << " is not in fr.po");
    }
  }
}

BOOST_AUTO_TEST_CASE(every_language_takes_the_same_values_and_options) {
  const std::vector<MessageValue> values(10, MessageValue(2));
  for (const std::string& key : keys_of()) {
    for (const Language in : languages()) {
      for (const char* opening : {"{", "{@"}) {
        BOOST_CHECK_MESSAGE(fields_of(key, in, opening, kKeyLetters) ==
                                fields_of(key, Language::english, opening, kKeyLetters),
                            key << " differs in " << name_of(in));
      }
      BOOST_CHECK(!translate(in, key, values).empty());
    }
  }
}

// From the files, since the pages' parts are not linked here.
BOOST_AUTO_TEST_CASE(only_the_commands_write_a_flag) {
  for (const char* file : {"data/translations/en.po", "data/translations/fr.po"}) {
    const std::string text = read_file(source_path(file), limits::kListBytes);
    std::string_view part;
    for (const std::string_view line : split_lines(text)) {
      if (line.starts_with("# Part: ")) part = line;
      const std::size_t dashes = line.rfind("--");
      if (dashes == line.npos || part == "# Part: commands") continue;
      BOOST_CHECK_MESSAGE(line.find_first_of("abcdefghijklmnopqrstuvwxyz{", dashes) != dashes + 2,
                          line);
    }
  }
}

BOOST_AUTO_TEST_CASE(each_value_of_a_library_error_has_a_name) {
  for (const std::string& key : keys_of({"library", "teaching"})) {
    // The second is no code, but a second wording of one.
    if (!has_message(key + ".remedy") || key == "solve.no_strategy_opening") continue;
    const std::size_t named = named_values({Error::Kind::bad_input, key, {10, "2"}}).size();
    for (const std::string& half : {key, key + ".remedy"}) {
      for (const std::string& index : fields_of(half, Language::english, "{", "0123456789")) {
        BOOST_CHECK_MESSAGE(std::stoul(index) < named, key << " does not name its value " << index);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(an_error_has_named_values_a_cause_and_a_remedy) {
  const Error error("list.no_length", 9, std::vector{5, 6});
  const std::vector<NamedValue> values = named_values(error);
  BOOST_REQUIRE_EQUAL(values.size(), 2);
  BOOST_CHECK(values[0].name == "length" && join(values[0].items, " ") == "9" &&
              !values[0].is_list);
  BOOST_CHECK(values[1].name == "lengths" && join(values[1].items, " ") == "5 6" &&
              values[1].is_list);
  BOOST_CHECK_EQUAL(cause_of(error, Language::english), "the list has no target of 9 letters");
  BOOST_CHECK_EQUAL(remedy_of(error, Language::english),
                    "use one of the lengths that it holds: 5, 6");
  CHECK_CONTAINS(describe(error, Language::french), "9 lettres ; utilisez");
}

BOOST_AUTO_TEST_CASE(advice_is_in_the_terms_of_the_front_end_and_leaves_out_what_it_lacks) {
  const Error first_letter("verdict.first_letter", "BRAVOS");
  set_option_wording(
      [](Language, std::string_view, std::string_view) { return std::optional<std::string>(); });
  BOOST_CHECK_EQUAL(remedy_of(first_letter, Language::english), "mark it as placed");
  BOOST_CHECK_EQUAL(describe(Error("tree.other_alphabet", "t", "ru"), Language::english),
                    "t is a tree in another alphabet");
  set_option_wording(nullptr);
  BOOST_CHECK_EQUAL(remedy_of(first_letter, Language::english),
                    "mark it as placed, or use rules=wordle");
}

BOOST_AUTO_TEST_CASE(a_front_end_rewords_the_messages_of_both_libraries) {
  CHECK_CONTAINS(tr("solve.need_first_letter"), "(motus-solve B)");
  CHECK_CONTAINS(tr("key.nothing_known", "key.py"), "motus-teach assignment");
}

BOOST_AUTO_TEST_CASE(below_two_is_singular_in_french_and_only_one_is_in_english) {
  const auto tiles = [](Language in, const char* count) {
    return translate(in, "verdict.bad_length", "", count, "AB", 2);
  };
  CHECK_CONTAINS(tiles(Language::english, "0"), "0 tiles ");
  CHECK_CONTAINS(tiles(Language::english, "1"), "1 tile ");
  CHECK_CONTAINS(tiles(Language::english, "1.5"), "1.5 tiles ");
  CHECK_CONTAINS(tiles(Language::french, "0"), "0 case ");
  CHECK_CONTAINS(tiles(Language::french, "1,5"), "1,5 case ");
  CHECK_CONTAINS(tiles(Language::french, "2"), "2 cases ");
}

BOOST_AUTO_TEST_CASE(a_value_stays_text) {
  CHECK_CONTAINS(tr("file.missing", "{1}\x1B[2J\xFF"), "{1}\\x1B[2J\\xFF does not exist");
}

BOOST_AUTO_TEST_SUITE_END()
