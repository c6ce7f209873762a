#include "assignment/toml_table.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "motus/text.hpp"

namespace motus::teach {
namespace {

Value converted(const toml::node& node, const std::string& path,
                std::map<std::string, int>& lines) {
  lines[path] = std::max(1, static_cast<int>(node.source().begin.line));
  if (const toml::table* table = node.as_table()) {
    Value object = Value::object();
    for (const auto& [key, inner] : *table) {
      object[std::string(key.str())] = converted(inner, path + "/" + std::string(key.str()), lines);
    }
    return object;
  }
  if (const toml::array* array = node.as_array()) {
    Value items = Value::array();
    for (const toml::node& inner : *array) {
      items.push_back(converted(inner, path + "/" + std::to_string(items.size()), lines));
    }
    return items;
  }
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* truth = node.as_boolean()) return truth->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  const auto* real = node.as_floating_point();
  return real != nullptr && std::isfinite(real->get()) ? Value(real->get()) : Value();
}

bool is_python_value(const Value& value) {
  if (value.is_array()) return std::all_of(value.begin(), value.end(), is_python_value);
  if (!value.is_object()) return !value.is_null();
  return value.size() == 1 && value.contains("python") && value["python"].is_string();
}

}  // namespace

TomlTable TomlTable::parse(const std::string& text, const std::string& file) {
  auto document = std::make_shared<Document>();
  document->file = file;
  std::string lines;
  for (const std::string_view line : split_lines(text)) lines.append(line).append("\n");
  try {
    document->root = converted(toml::parse(lines), "", document->lines);
  } catch (const toml::parse_error& error) {
    throw Error("assignment.syntax", file, error.source().begin.line,
                std::string(error.description()));
  }
  return {document, document->root, ""};
}

int TomlTable::line(const std::string& key) const {
  return document_->lines.at(has(key) ? path_ + "/" + key : path_);
}

Error TomlTable::error(const char* code, const std::string& key, Strings values) const {
  values.insert(values.begin(), {document_->file, std::to_string(line(key))});
  return {Error::Kind::bad_input, std::string(code), std::move(values)};
}

void TomlTable::require(const std::string& key) const {
  if (!has(key)) throw error("assignment.missing_key", key, {key});
}

Strings TomlTable::keys() const {
  Strings all;
  for (const auto& item : values_->items()) all.push_back(item.key());
  return all;
}

const Value* TomlTable::find(const std::string& key) {
  if (std::ranges::count(asked_, key) == 0) asked_.push_back(key);
  return has(key) ? &values_->at(key) : nullptr;
}

std::optional<Value> TomlTable::value(const std::string& key) {
  const Value* found = find(key);
  if (found == nullptr) return std::nullopt;
  if (!is_python_value(*found)) throw error("assignment.not_a_value", key, {key});
  return std::make_optional(*found);
}

std::string TomlTable::chosen(const std::string& key, const Value& item,
                              const Strings& choices) const {
  if (!item.is_string()) throw error("assignment.not_text", key, {key});
  std::string text = item;
  if (choices.empty() || std::ranges::count(choices, text) > 0) return text;
  throw error("assignment.bad_choice", key, {key, shorten(text), join(choices, ", ")});
}

std::string TomlTable::text(const std::string& key, const std::string& fallback,
                            const Strings& choices) {
  const Value* found = find(key);
  return found == nullptr ? fallback : chosen(key, *found, choices);
}

Strings TomlTable::texts(const std::string& key, const Strings& choices) {
  const Value* found = find(key);
  if (found == nullptr) return {};
  if (!found->is_array()) return {chosen(key, *found, choices)};
  Strings all;
  for (const Value& item : *found) all.push_back(chosen(key, item, choices));
  return all;
}

bool TomlTable::flag(const std::string& key, bool fallback) {
  const Value* found = find(key);
  if (found != nullptr && !found->is_boolean()) throw error("assignment.not_a_flag", key, {key});
  return found == nullptr ? fallback : found->get<bool>();
}

int TomlTable::integer(const std::string& key, int least, int most, int fallback) {
  const Value* found = find(key);
  if (found == nullptr) return fallback;
  if (found->is_number_integer() && *found >= least && *found <= most) return *found;
  throw error("assignment.not_in_range", key, {key, std::to_string(least), std::to_string(most)});
}

double TomlTable::points(double fallback, const std::string& key) {
  const Value* found = find(key);
  if (found == nullptr) return fallback;
  if (found->is_number() && *found >= 0 && *found <= 1000) return *found;
  throw error("assignment.bad_points", key);
}

std::optional<TomlTable> TomlTable::table(const std::string& key) {
  const Value* found = find(key);
  if (found == nullptr) return std::nullopt;
  if (!found->is_object()) throw error("assignment.not_a_table", key, {key});
  return TomlTable(document_, *found, path_ + "/" + key);
}

std::vector<TomlTable> TomlTable::tables(const std::string& key) {
  const Value* found = find(key);
  std::vector<TomlTable> all;
  if (found == nullptr) return all;
  for (const Value& item : *found) {
    if (!found->is_array() || !item.is_object()) {
      throw error("assignment.not_tables", key,
                  {path_.empty() ? key : std::string("function") + '.' + key});
    }
    all.push_back({document_, item, path_ + "/" + key + "/" + std::to_string(all.size())});
  }
  return all;
}

void TomlTable::refuse_other_keys() const {
  for (const std::string& key : keys()) {
    if (std::ranges::count(asked_, key) > 0) continue;
    throw error("assignment.unknown_key", key, {shorten(key), join(asked_, ", ")});
  }
}

}  // namespace motus::teach
