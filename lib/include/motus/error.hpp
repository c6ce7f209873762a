#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace motus {

/// What the library throws. It carries a stable code, such as "file.missing", and the values
/// involved. motus/messages.hpp gives the names of those values, the cause and the remedy.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,      ///< The request or a file is at fault.
    no_answer,      ///< The request is sound and the answer is no.
    output_failed,  ///< A result could not be written.
    interrupted,    ///< The caller asked to stop.
  };

  Error(Kind kind, std::string code, std::vector<std::string> values);

  /// A `bad_input` error. Each value is an integer or something that makes a `std::string`. The
  /// last may be a list of strings.
  template <class... Values>
  explicit Error(const char* code, const Values&... values)
      : Error(Kind::bad_input, std::string(code), as_texts(values...)) {}

  template <class... Values>
  Error(Kind kind, const char* code, const Values&... values)
      : Error(kind, std::string(code), as_texts(values...)) {}

  Kind kind() const noexcept { return kind_; }
  const std::string& code() const noexcept { return code_; }
  /// In order. The items of a list come last.
  const std::vector<std::string>& values() const noexcept { return values_; }

 private:
  template <class Value>
  static void append(std::vector<std::string>& texts, const Value& value) {
    if constexpr (std::is_same_v<Value, char>) {
      texts.emplace_back(1, value);
    } else if constexpr (std::is_integral_v<Value>) {
      texts.push_back(std::to_string(value));
    } else if constexpr (std::is_constructible_v<std::string, const Value&>) {
      texts.push_back(std::string(value));
    } else {
      for (const auto& item : value) append(texts, item);
    }
  }

  template <class... Values>
  static std::vector<std::string> as_texts(const Values&... values) {
    std::vector<std::string> texts;
    (append(texts, values), ...);
    return texts;
  }

  Kind kind_;
  std::string code_;
  std::vector<std::string> values_;
};

}  // namespace motus
