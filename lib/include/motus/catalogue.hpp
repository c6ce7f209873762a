#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"

/// The form into which lib/cmake/translations.cmake compiles data/translations.
namespace motus::catalogue {

struct LanguageRow {
  const char* name;
  unsigned (*plural_form)(unsigned long n);  ///< The file's Plural-Forms.
};

/// In the order of `Language`.
extern const std::span<const LanguageRow> kLanguages;

struct Entry {
  const char* key;
  const char* value_names;  ///< As in "file, columns...", or null.
};

struct Text {
  const char* forms;  ///< Parted by form feeds. Null if the message is not translated.
  int counted;        ///< The value that chooses among the forms, or -1 if there is only one.
};

/// The messages of the library, or of one kind of front end.
struct Part {
  std::string_view name;
  std::span<const Entry> entries;  ///< Sorted by key.
  std::span<const Text> texts;     ///< One for each entry in English, then in the next language.
  bool overrides = false;  ///< It rewords messages of other parts, and so is searched first.
};

extern const Part kLibrary;

/// Every other part has a static one, so a program carries the parts that it links.
struct Link {
  explicit Link(const Part& linked) noexcept;
  const Part* part;
  const Link* next;
};

/// The library's comes last.
std::vector<const Part*> parts();

/// A message for a script to fill in, where no C++ runs: in a report, or in a pupil's tests.py.
struct Template {
  std::vector<std::string> forms;
  int counted = -1;
  /// Digit n is the form for n, and the last digit stands for those after it. From 200 on, a number
  /// takes the form of 100 plus its last two digits.
  std::string form_by_count;
};

Template template_of(Language language, std::string_view key);

}  // namespace motus::catalogue
