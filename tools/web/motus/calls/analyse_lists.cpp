// The words that the Analyse view works on. analyse/types.ts has the forms.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "motus/files.hpp"
#include "web/motus/calls/calls.hpp"

namespace motus::web {
namespace {

ListReading reading_of(const Json& list) {
  ListOptions options;
  if (list.contains("affixes")) options.affixes = read_file(list.at("affixes"), limits::kListBytes);
  return list_of(request_of(Task::evaluate, list), list.at("path"), options, list.at("name"));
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
  if (words.size() <= request.value("mostWords", std::size_t{0}))
    json["allWords"] = join(reading.alphabet.spell(words), " ");
  json["account"] = full_account(name, reading, language);
  json["doubtsEncoding"] = reading.account.odd_text.has_value();
  json["leavesLinesOut"] =
      reading.account.guessed_headings > 0 || !reading.account.other_lists.empty();
  return json;
}

Request analysis_request(const Json& call) {
  Request request = request_of(Task::evaluate, call);
  const Json lists = call.value("lists", Json::object());
  for (const auto& [option, list] : lists.items())
    request.set_list(option, list.at("name"), reading_of(list));
  return request;
}

}  // namespace motus::web
