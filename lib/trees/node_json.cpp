#include "trees/node_json.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

namespace motus {
namespace {

void append_node(std::string& out, const Node& node, bool is_root) {
  out += '{';
  if (!is_root) out += R"("after":")" + to_digits(node.reached_by) + "\",";
  out.append(R"("guess":")").append(node.guess.view()) += '"';
  if (node.wins) out += R"(,"wins":true)";
  if (!node.children.empty()) {
    out += R"(,"next":[)";
    for (const Node& child : node.children) {
      if (is_root) out += '\n';
      append_node(out, child, false);
      out += ',';
    }
    out.back() = ']';
  }
  out += '}';
}

struct Extent {
  int depth = 0;
  std::size_t values = 0;
};

// Before parsing, because the parser would build everything first, in twenty times the memory.
// Stops once it is past `most`.
Extent extent_of(std::string_view text, Extent most) {
  Extent extent;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      at += c == '\\' ? 1 : 0;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if (c == '[' || c == '{' || c == ',') {
      if (c != ',') extent.depth = std::max(extent.depth, ++depth);
      if (++extent.values > most.values || depth > most.depth) break;
    }
  }
  return extent;
}

}  // namespace

bool starts_as_format(std::string_view bytes, std::string_view format) {
  constexpr std::size_t kStartBytes = 256;
  std::string start(bytes.substr(0, kStartBytes));
  // An editor may have added spaces and a byte order mark, or saved it as UTF-16.
  std::erase_if(start, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
  return start.starts_with(R"({"format":")" + std::string(format) + '"');
}

std::size_t most_json_values(std::size_t words) {
  constexpr std::size_t kValuesPerWord = 12;
  constexpr std::size_t kAlwaysAllowed = 1'000'000;
  return kAlwaysAllowed + kValuesPerWord * words;
}

StoredJson::StoredJson(std::string_view text, std::string name, std::string_view format,
                       std::size_t most_values, Alphabet alphabet)
    : name_(std::move(name)), alphabet_(std::move(alphabet)) {
  if (text.size() > kMebibyte && text.find('"' + std::string(format) + '"') == text.npos) {
    throw Error("tree.other_format", name_, format);
  }
  constexpr int kLevelsAboveTree = 2;
  const Extent most{kLevelsAboveTree + 2 * limits::kTreeDepth, most_values};
  const Extent extent = extent_of(text, most);
  if (extent.depth > most.depth) throw Error("tree.too_deep", name_, limits::kTreeDepth);
  if (extent.values > most.values) throw Error("tree.too_large", name_);
  root_ = Value::parse(text, nullptr, false);
  if (root_.is_discarded()) throw Error("tree.not_json", name_);
  if (!root_.is_object() || !root_.contains("format") || root_["format"] != format) {
    throw Error("tree.other_format", name_, format);
  }
  const std::int64_t version = integer(root_, "version", 1, INT32_MAX);
  if (version > kStoredVersion) throw Error("tree.newer_version", name_, version);
}

void StoredJson::refuse(const char* field) const { throw Error("tree.bad_field", name_, field); }

const StoredJson::Value& StoredJson::field_of(const Value& object, const char* field,
                                              bool (Value::*is_right)() const noexcept) const {
  const auto found = object.find(field);
  if (found == object.end() || !((*found).*is_right)()) refuse(field);
  return *found;
}

std::int64_t StoredJson::integer(const Value& object, const char* field, std::int64_t least,
                                 std::int64_t most) const {
  const auto value = field_of(object, field, &Value::is_number_integer).get<std::int64_t>();
  if (value < least || value > most) refuse(field);
  return value;
}

bool StoredJson::boolean(const Value& object, const char* field) const {
  return object.contains(field) && field_of(object, field, &Value::is_boolean).get<bool>();
}

const std::string& StoredJson::text(const Value& object, const char* field) const {
  return field_of(object, field, &Value::is_string).get_ref<const std::string&>();
}

const StoredJson::Value& StoredJson::array(const Value& object, const char* field) const {
  return field_of(object, field, &Value::is_array);
}

ClassKey StoredJson::class_key(const Value& object) const {
  ClassKey key{static_cast<int>(integer(object, "length", kMinLength, kMaxLength))};
  if (!object.contains("first_letter") || object["first_letter"].is_null()) return key;
  const std::string letter = alphabet_.encode(text(object, "first_letter"));
  if (letter.size() != 1 || !alphabet_.has(letter[0])) refuse("first_letter");
  key.first_letter = letter[0];
  return key;
}

HardMode StoredJson::hard_mode(const Value& object) const {
  if (!boolean(object, "hard")) return HardMode::off;
  if (!object.contains("hard_mode")) return HardMode::hard;
  const std::optional<HardMode> mode = hard_mode_named(text(object, "hard_mode"));
  if (!mode || mode == HardMode::off) refuse("hard_mode");
  return *mode;
}

void StoredJson::read_games(const Value& object, const GameSink& on_game) const {
  std::vector<ClaimedRow> rows;
  read_node(field_of(object, "tree", &Value::is_object), rows, on_game);
}

void StoredJson::read_node(const Value& node, std::vector<ClaimedRow>& rows,
                           const GameSink& on_game) const {
  const std::optional<Word> guess = alphabet_.parse(text(node, "guess"));
  if (!guess) refuse("guess");
  rows.push_back({*guess});
  const bool has_next = node.contains("next") && !array(node, "next").empty();
  // Where a path stops it claims a win, so that the replay sees every guess of the file.
  rows.back().denies_win = node.contains("wins") && !boolean(node, "wins");
  if (boolean(node, "wins") || !has_next) on_game(rows, 0);
  if (has_next) {
    for (const Value& child : node["next"]) {
      const std::string& digits = text(child, "after");
      if (std::ssize(digits) != guess->size() || digits.find_first_not_of("012") != digits.npos) {
        refuse("after");
      }
      Verdict tiles(guess->size());
      for (int i = 0; i < guess->size(); ++i) tiles.set(i, static_cast<Tile>(digits[i] - '0'));
      rows.back().verdict = tiles;
      read_node(child, rows, on_game);
    }
  }
  rows.pop_back();
}

void add_hard_mode(nlohmann::ordered_json& json, HardMode mode) {
  json["hard"] = mode != HardMode::off;
  if (mode != HardMode::off && mode != HardMode::hard) json["hard_mode"] = name_of(mode);
}

void append_class_fields(std::string& out, ClassKey key) {
  out += R"("length":)" + std::to_string(key.length) + R"(,"first_letter":)";
  out += key.first_letter == '\0' ? "null" : std::string{'"', key.first_letter, '"'};
}

void append_tree_field(std::string& out, const Node& root) {
  out += R"("tree":)";
  append_node(out, root, true);
}

std::string spell_json(std::string json, const Alphabet& alphabet) {
  if (alphabet.is_a_to_z()) return json;
  const std::string to_escape = alphabet.encode(R"("\)");
  std::string escaped;
  for (const char byte : json) {
    if (alphabet.has(byte) && to_escape.find(byte) != to_escape.npos) escaped += '\\';
    escaped += byte;
  }
  return alphabet.spell(escaped);
}

}  // namespace motus
