#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "harness/test.hpp"
#include "motus/list_reader.hpp"

namespace motus::test {

/// A reading in one line: "CHAT=12 CHIEN=7", or else the code of the refusal.
inline std::string read_with(const std::string& bytes, const ListOptions& options,
                             const std::string& name = "list.txt") {
  try {
    const auto [words, weights] = parse_list(bytes, name, options).list;
    std::vector<std::string> entries;
    for (std::size_t i = 0; i < words.size(); ++i) {
      std::ostringstream entry;
      entry.precision(12);
      entry << words[i];
      if (!weights.empty()) entry << '=' << weights[i];
      entries.push_back(entry.str());
    }
    std::ranges::sort(entries);
    return join(entries, " ");
  } catch (const Error& error) {
    return error.code();
  }
}

inline std::string read_as(const std::string& bytes, const std::string& column = {},
                           const std::string& name = "list.txt") {
  return read_with(bytes, {column}, name);
}

struct Form {
  const char* text;
  const char* expected;
  const char* column = "";
};

inline void check_forms(std::initializer_list<Form> forms) {
  for (const Form& form : forms) {
    const std::string read = read_as(form.text, form.column);
    BOOST_CHECK_MESSAGE(read == form.expected, printable(form.text) << " gives " << read);
  }
}

inline ListAccount account_of(const std::string& bytes) {
  return parse_list(bytes, "list.txt").account;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace motus::test
