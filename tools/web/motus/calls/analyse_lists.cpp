#include "web/motus/calls/analyse_lists.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "motus/files.hpp"
#include "motus/list_reader.hpp"

namespace motus::web {
namespace {

ListReading reading_of(const Json& list) {
  ListOptions options{.column = list.at("column"), .encoding = list.at("encoding")};
  if (const std::string name = list.at("alphabet"); !name.empty()) {
    options.alphabet = Alphabet::named(name);
  }
  if (const std::string line = list.at("firstLine"); !line.empty()) {
    options.has_title = line == "title";
  }
  if (const std::string mark = list.at("decimal"); !mark.empty()) {
    options.has_decimal_comma = mark == "comma";
  }
  return parse_list(read_file(list.at("path"), limits::kListBytes), list.at("name"), options);
}

std::optional<std::string> name_of_list(const Json& list) {
  return list.is_null() ? std::nullopt : std::optional(list.at("name").get<std::string>());
}

}  // namespace

Json read_list_call(const Json& request) {
  constexpr std::size_t kFirstWords = 5;
  const Language language = language_of(request);
  const std::string name = request.at("name");
  const ListReading reading = reading_of(request);
  const std::vector<Word>& words = reading.list.words;
  Json json{{"words", words.size()}, {"firstWords", Json::array()}};
  for (std::size_t i = 0; i < words.size() && i < kFirstWords; ++i) {
    json["firstWords"].push_back(reading.alphabet.spell(words[i]));
  }
  json["account"] = full_account(name, reading, language);
  json["doubts"] = Json::array();
  for (const ListDoubt& doubt : reading.account.doubts) {
    json["doubts"].push_back(doubt.read_as == ListDoubt::ReadAs::a_to_z ? "alphabet" : "form");
  }
  json["leavesLinesOut"] =
      reading.account.guessed_headings > 0 || !reading.account.other_lists.empty();
  return json;
}

Lexicon analysed_lexicon(const Json& request) {
  const Json& targets = request.at("targets");
  const Json& guesses = request.at("guesses");
  const auto read = [](const Json& list) {
    return list.is_null() ? std::nullopt : std::optional(reading_of(list));
  };
  Lexicon lexicon = !targets.is_null() && targets == guesses
                        ? lexicon_of(reading_of(targets))
                        : lexicon_of(read(targets), read(guesses));
  if (const auto game = real_game_named(request.at("game").get<std::string>())) {
    lexicon = lexicon_for(*game, lexicon);
  }
  return request.at("allTargets").get<bool>() ? lexicon.with_all_targets() : lexicon;
}

ReportSources analysed_sources(const Json& request) {
  return {name_of_list(request.at("targets")), name_of_list(request.at("guesses"))};
}

}  // namespace motus::web
