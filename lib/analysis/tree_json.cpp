#include <algorithm>

#include "analysis/node_json.hpp"
#include "analysis/tree_file.hpp"
#include "support/limits.hpp"

namespace motus {
namespace {

constexpr std::string_view kTreeFormat = "motus-tree";

}  // namespace

std::string write_json_tree(const Plans& plans, const TreeHeader& header) {
  std::string out =
      nlohmann::ordered_json{
          {"format", kTreeFormat},   {"version", kStoredVersion},
          {"digest", header.digest}, {"rules", header.rules == Rules::motus ? "motus" : "wordle"},
          {"hard", header.hard},     {"all_targets", header.all_targets},
          {"tries", header.tries}}
          .dump();
  out.pop_back();
  out += R"(,"classes":[)";
  for (const Plan& plan : plans.classes) {
    out += &plan == plans.classes.data() ? "\n{" : ",\n{";
    append_class_fields(out, plan.key);
    out += ',';
    append_tree_field(out, plan.root);
    out += '}';
  }
  return out + "]}\n";
}

void read_json_tree(std::string_view text, const std::string& name,
                    const std::function<void(const TreeHeader&)>& on_header,
                    const GameSink& on_game) {
  const StoredJson file(text, name, kTreeFormat);
  const StoredJson::Value& root = file.root();
  const std::string& rules = file.text(root, "rules");
  if (rules != "motus" && rules != "wordle") file.refuse("rules");
  TreeHeader header{rules == "motus" ? Rules::motus : Rules::wordle, file.boolean(root, "hard"),
                    file.boolean(root, "all_targets"),
                    static_cast<int>(file.integer(root, "tries", 1, limits::kTries)),
                    file.text(root, "digest")};
  const StoredJson::Value& classes = file.array(root, "classes");
  for (const StoredJson::Value& entry : classes) {
    const ClassKey key = file.class_key(entry);
    if (std::ranges::count(header.classes, key) == 0) header.classes.push_back(key);
  }
  on_header(header);
  for (const StoredJson::Value& entry : classes) file.read_games(entry, on_game);
}

}  // namespace motus
