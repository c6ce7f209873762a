#include <algorithm>
#include <utility>

#include "trees/digest.hpp"
#include "trees/node_json.hpp"
#include "trees/tree_file.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

constexpr std::string_view kTreeFormat = "motus-tree";

}  // namespace

std::string write_json_tree(const Evaluation& evaluation) {
  const Options& options = evaluation.options;
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  std::vector<ClassKey> classes;
  classes.reserve(evaluation.classes.size());
  for (const Plan& plan : evaluation.classes) classes.push_back(plan.key);
  nlohmann::ordered_json header{{"format", kTreeFormat},
                                {"version", kStoredVersion},
                                {"digest", digest_of(evaluation.lexicon, options, classes)},
                                {"rules", name_of(options.rules)}};
  add_hard_mode(header, options.hard_mode);
  header.update({{"all_targets", evaluation.lexicon.has_all_targets()}, {"tries", options.tries}});
  header["vocabulary"] = name_of(vocabulary_of(evaluation.lexicon));
  header["edition"] = static_cast<int>(Lexicon::Parts::of(evaluation.lexicon).edition);
  if (const auto game = real_game_of(evaluation.lexicon)) header["for"] = info_of(*game).name;
  if (!alphabet.is_a_to_z()) header["alphabet"] = alphabet.name();
  std::string out = header.dump();
  out.pop_back();
  out += R"(,"classes":[)";
  for (const Plan& plan : evaluation.classes) {
    out += &plan == evaluation.classes.data() ? "\n{" : ",\n{";
    append_class_fields(out, plan.key);
    out += ',';
    append_tree_field(out, plan.root);
    out += '}';
  }
  return spell_json(std::move(out), alphabet) + "]}\n";
}

bool is_json_tree(std::string_view bytes) { return starts_as_format(bytes, kTreeFormat); }

void read_json_tree(std::string_view text, const std::string& name, const Alphabet& alphabet,
                    std::size_t words, const std::function<void(const TreeHeader&)>& on_header,
                    const GameSink& on_game) {
  const StoredJson file(text, name, kTreeFormat, most_json_values(words), alphabet);
  const StoredJson::Value& root = file.root();
  if (root.contains("alphabet") && file.text(root, "alphabet") != alphabet.name()) {
    throw Error("tree.other_alphabet", name, shorten(file.text(root, "alphabet")));
  }
  const std::string& rules_name = file.text(root, "rules");
  const Rules rules = rules_name == name_of(Rules::motus) ? Rules::motus : Rules::wordle;
  if (rules_name != name_of(rules)) file.refuse("rules");
  TreeHeader header{rules, file.hard_mode(root), file.boolean(root, "all_targets"),
                    static_cast<int>(file.integer(root, "tries", 1, kMaxTries)),
                    file.text(root, "digest")};
  if (root.contains("edition")) {
    header.edition =
        static_cast<Edition>(file.integer(root, "edition", 1, static_cast<int>(Edition::second)));
    header.vocabulary = vocabulary_named(file.text(root, "vocabulary"));
  } else {
    header.edition = Edition::first;
    if (!root.contains("any_word") || file.boolean(root, "any_word"))
      header.vocabulary = Vocabulary::all;
  }
  if (root.contains("for")) {
    header.game = real_game_named(file.text(root, "for"));
    if (!header.game) file.refuse("for");
  }
  const StoredJson::Value& classes = file.array(root, "classes");
  for (const StoredJson::Value& entry : classes) {
    const ClassKey key = file.class_key(entry);
    if (std::ranges::count(header.classes, key) == 0) header.classes.push_back(key);
  }
  on_header(header);
  for (const StoredJson::Value& entry : classes) file.read_games(entry, on_game);
}

}  // namespace motus
