#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace motus::reader {

/// Whether `text` has the rules of a hunspell .aff file.
bool has_affix_rules(std::string_view text);

/// The code page that an .aff file declares for itself and its dictionary, or an empty string.
std::string encoding_of_affixes(std::string_view bytes);

/// The prefixes and suffixes of an .aff file, as hunspell(5) defines them, without its compounds.
/// The hunspell library only checks a word, whereas a solver needs them all.
class Affixes {
 public:
  enum class Standing { forbidden, incomplete, accepted, usual };
  using Visitor = std::function<void(std::string_view form)>;

  explicit Affixes(std::string_view text);

  /// Visits the other forms that its `written` flags give a stem, and returns what it is by itself.
  Standing expand(std::string_view stem, std::string_view written, const Visitor& visit) const;

 private:
  using Flags = std::u32string;

  struct Rule {
    std::string strip;
    std::string add;
    Flags flags;
    std::vector<std::u32string> condition;  // The letters of each place, or ^ and those it lacks.
    bool combines = false;
  };

  Flags flags_of(std::string_view text) const;  // Which may be the number of an alias.
  Flags own_flags_of(std::string_view text) const;
  bool has(const Flags& flags, std::string_view directive) const;
  void add_rule(const std::vector<std::string_view>& fields, bool combines);
  template <class Visit>
  void apply(bool is_prefix, const std::string& word, const Flags& flags, Visit visit) const;

  std::string_view flag_type_;
  std::vector<Flags> aliases_;
  std::map<std::string_view, char32_t> special_;  // The flag of each directive, such as NEEDAFFIX.
  std::map<std::pair<bool, char32_t>, std::vector<Rule>> rules_;  // By "is a prefix", and flag.
};

}  // namespace motus::reader
