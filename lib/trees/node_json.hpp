#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "trees/tree_file.hpp"

/// What tree files and checkpoints share.
namespace motus {

/// A stored JSON document. Whatever is missing or out of range is an error that names the file.
class StoredJson {
 public:
  using Value = nlohmann::json;

  /// Checks the nesting, the number of values, the `format` field and the version.
  StoredJson(std::string_view text, std::string name, std::string_view format,
             std::size_t most_values, Alphabet alphabet);

  const Value& root() const { return root_; }

  std::int64_t integer(const Value& object, const char* field, std::int64_t least,
                       std::int64_t most) const;
  bool boolean(const Value& object, const char* field) const;
  const std::string& text(const Value& object, const char* field) const;
  const Value& array(const Value& object, const char* field) const;
  ClassKey class_key(const Value& object) const;
  HardMode hard_mode(const Value& object) const;

  /// Gives each game of the tree under `object["tree"]` to `on_game`.
  void read_games(const Value& object, const GameSink& on_game) const;

  [[noreturn]] void refuse(const char* field) const;

 private:
  const Value& field_of(const Value& object, const char* field,
                        bool (Value::*is_right)() const noexcept) const;
  void read_node(const Value& node, std::vector<ClaimedRow>& rows, const GameSink& on_game) const;

  std::string name_;
  Alphabet alphabet_;
  Value root_;
};

/// Whether the text starts as a stored file of this format does, even if the rest is damaged.
bool starts_as_format(std::string_view bytes, std::string_view format);

/// Well above what a tree, or a checkpoint, of so many words can hold.
std::size_t most_json_values(std::size_t words);

/// Version 1 is the same, but has only A to Z.
inline constexpr int kStoredVersion = 2;

/// `"hard"`, and for a rule other than the usual one, its name as `"hard_mode"`.
void add_hard_mode(nlohmann::ordered_json& json, HardMode mode);

/// `"length":6,"first_letter":"B"`
void append_class_fields(std::string& out, ClassKey key);

/// `"tree":{...}`. Trees are large, so no document is built.
void append_tree_field(std::string& out, const Node& root);

/// Those two write codes. This puts the symbols in their place, escaped for JSON.
std::string spell_json(std::string json, const Alphabet& alphabet);

}  // namespace motus
