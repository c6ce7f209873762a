#include "trees/opening_checkpoint.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "trees/checkpoint.hpp"
#include "trees/digest.hpp"
#include "trees/node_json.hpp"

namespace motus {

OpeningCheckpoints::OpeningCheckpoints(const Lexicon& lexicon, const Options& options,
                                       const std::vector<ClassKey>& classes,
                                       const exact::OpeningRequest& request)
    : lexicon_(lexicon),
      digest_(digest_of(search_digest(lexicon, {options, classes, request.start}) + " " +
                        std::to_string(request.length) + " " + std::to_string(request.wanted))),
      length_(request.length) {
  for (const ClassKey key : classes) {
    states_[key];
    words_ += lexicon.guesses(key).size() + request.length * request.wanted;
  }
}

void OpeningCheckpoints::read(const std::string& path) {
  const std::string text = decode_text(read_file(path, kMaxTreeBytes));
  const StoredJson file =
      open_checkpoint(text, path, most_json_values(words_), lexicon_.alphabet());
  if (file.text(file.root(), "digest") != digest_) throw Error("tree.other_search", path);
  for (const StoredJson::Value& entry : file.array(file.root(), "standings")) {
    const auto found = states_.find(file.class_key(entry));
    if (found == states_.end()) file.refuse("length");
    const auto words_in = [&](const StoredJson::Value& object, const char* field) {
      std::vector<Word> words;
      for (const std::string_view typed : split_on_spaces(file.text(object, field))) {
        const std::optional<Word> word = lexicon_.alphabet().parse(typed);
        if (!word || !found->first.holds(*word) || !lexicon_.accepts(*word)) file.refuse(field);
        words.push_back(*word);
      }
      return words;
    };
    exact::OpeningState& state = found->second;
    for (const Word& word : words_in(entry, "done")) state.done.insert(word);
    for (const StoredJson::Value& opening : file.array(entry, "best")) {
      Opening words = words_in(opening, "words");
      if (words.size() != length_) file.refuse("words");
      state.best.emplace(file.integer(opening, "cost", 1, exact::kLoss - 1), std::move(words));
    }
  }
}

void OpeningCheckpoints::save(const std::string& path) const {
  const auto spaced = [](const auto& words) {
    std::string text;
    for (const Word& word : words) text.append(text.empty() ? "" : " ").append(word.view());
    return text;
  };
  std::vector<std::string> entries;
  for (const auto& [key, state] : states_) {
    std::string entry = "{";
    append_class_fields(entry, key);
    std::vector<std::string> best;
    best.reserve(state.best.size());
    for (const auto& [cost, words] : state.best)
      best.push_back(R"({"cost":)" + std::to_string(cost) + R"(,"words":")" + spaced(words) +
                     "\"}");
    entries.push_back(entry + R"(,"best":[)" + join(best, ",") + R"(],"done":")" +
                      spaced(state.done) + "\"}");
  }
  write_file(path, checkpoint_text(digest_, entries, lexicon_.alphabet()));
}

}  // namespace motus
