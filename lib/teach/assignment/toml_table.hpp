#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "motus/error.hpp"
#include "motus/teach/assignment/notation.hpp"

namespace motus::teach {

/// A table of a TOML file. Each accessor throws an `Error` that gives the line and the remedy.
class TomlTable {
 public:
  /// `text` is UTF-8; `file` names it in errors.
  static TomlTable parse(const std::string& text, const std::string& file);

  bool has(const std::string& key) const { return values_->contains(key); }
  void require(const std::string& key) const;
  Strings keys() const;
  bool has_table(const std::string& key) const { return has(key) && values_->at(key).is_object(); }

  /// That of `key`, or else of the table; from 1.
  int line(const std::string& key) const;

  /// Any value that Python has a literal for.
  std::optional<Value> value(const std::string& key);

  /// With `choices`, it must be one of them.
  std::string text(const std::string& key, const std::string& fallback = "",
                   const Strings& choices = {});
  Strings texts(const std::string& key, const Strings& choices = {});
  bool flag(const std::string& key, bool fallback = false);
  int integer(const std::string& key, int least, int most, int fallback = 0);
  double points(double fallback, const std::string& key = "points");
  std::optional<TomlTable> table(const std::string& key);
  std::vector<TomlTable> tables(const std::string& key);

  /// Throws if the table has a key that no accessor asked for.
  void refuse_other_keys() const;

  /// Its values are the file and the line of `key`, or else of the table, then `values`.
  Error error(const char* code, const std::string& key, Strings values = {}) const;

 private:
  struct Document {
    std::string file;
    Value root;
    std::map<std::string, int> lines;  // By path, such as "/function/0/name".
  };

  TomlTable(std::shared_ptr<const Document> document, const Value& values, std::string path)
      : document_(std::move(document)), values_(&values), path_(std::move(path)) {}

  const Value* find(const std::string& key);
  std::string chosen(const std::string& key, const Value& item, const Strings& choices) const;

  std::shared_ptr<const Document> document_;
  const Value* values_;
  std::string path_;
  Strings asked_;
};

}  // namespace motus::teach
