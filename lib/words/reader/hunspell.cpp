// A hunspell .dic file, which has a count and then `stem/FLAGS po:field` lines, and its .aff file.
#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

using Fields = std::vector<std::string_view>;
using Flags = std::u32string;

// As in "SFX S Y 2": whether its rules combine with those of the other side, and their number.
bool is_affix_header(const Fields& fields) {
  return fields.size() >= 4 && (fields[0] == "SFX" || fields[0] == "PFX") &&
         (fields[2] == "Y" || fields[2] == "N") && is_whole_number(fields[3]) && fields[3] != "0";
}

// The prefixes and suffixes of an .aff file, as hunspell(5) defines them, without its compounds.
// The hunspell library only checks a word, whereas a solver needs them all.
class Affixes {
 public:
  explicit Affixes(std::string_view text) {
    bool combines = false;
    for (Lines lines{text}; !lines.done();) {
      const Fields fields = split_on_spaces(lines.pop());
      if (fields.size() < 2) continue;
      if (fields[0] == "FLAG") {
        flag_type_ = fields[1];
      } else if (is_affix_header(fields)) {
        combines = fields[2] == "Y";
      } else if (fields.size() >= 4 && (fields[0] == "SFX" || fields[0] == "PFX")) {
        add_rule(fields, combines);
      } else if (fields[0] == "AF") {
        aliases_.push_back(own_flags_of(fields[1]));  // The first is their count.
      } else {
        special_[fields[0] == "PSEUDOROOT" ? "NEEDAFFIX" : fields[0]] = own_flags_of(fields[1])[0];
      }
    }
  }

  // `text` may be the number of an alias.
  Flags flags_of(std::string_view text) const {
    if (aliases_.empty()) return own_flags_of(text);
    const std::size_t alias = read_number<std::size_t>(text).value_or(0);
    return alias > 0 && alias < aliases_.size() ? aliases_[alias] : Flags();
  }

  bool has(const Flags& flags, std::string_view directive) const {
    const auto found = flags.empty() ? special_.end() : special_.find(directive);
    return found != special_.end() && flags.find(found->second) != flags.npos;
  }

  // Gives each form of a stem, which has up to two suffixes and a prefix.
  template <class Give>
  void expand(const std::string& stem, const Flags& flags, Give give) const {
    const auto add_prefixes = [&](const std::string& form, const Flags& allowed, const Rule* last) {
      const bool is_half = last != nullptr && has(last->flags, "CIRCUMFIX");
      if (!is_half && !has(last != nullptr ? last->flags : flags, "NEEDAFFIX")) give(form);
      apply(true, form, allowed, [&](const std::string& longer, const Rule& prefix) {
        const bool fits =
            last == nullptr ? !has(prefix.flags, "NEEDAFFIX") : last->combines && prefix.combines;
        if (fits && has(prefix.flags, "CIRCUMFIX") == is_half) give(longer);
        if (last == nullptr)
          apply(false, longer, prefix.flags, [&](const auto& both, auto&) { give(both); });
      });
    };
    add_prefixes(stem, flags, nullptr);
    apply(false, stem, flags, [&](const std::string& form, const Rule& first) {
      add_prefixes(form, flags + first.flags, &first);
      apply(false, form, first.flags, [&](const std::string& longer, const Rule& second) {
        add_prefixes(longer, flags + first.flags + second.flags, &second);
      });
    });
  }

 private:
  struct Rule {
    std::string_view strip, add;
    Flags flags;
    bool combines;
    std::vector<std::u32string> condition;  // The letters of each place, or ^ and those it lacks.
  };

  Flags own_flags_of(std::string_view text) const {
    Flags flags;
    while (!text.empty()) {
      char32_t flag = flag_type_ == "num" ? read_number<unsigned>(pop_piece(text, ",")).value_or(0)
                                          : pop_character(text);
      if (flag_type_ == "long" && !text.empty()) flag = flag << 16 | pop_character(text);
      if (flags.find(flag) == flags.npos) flags += flag;
    }
    return flags;
  }

  // As in "SFX S y ies/M [^aeiou]y", where 0 stands for nothing.
  void add_rule(const Fields& fields, bool combines) {
    std::string_view flags = fields[3];
    const std::string_view add = pop_piece(flags, "/");
    Rule rule{fields[2] == "0" ? "" : fields[2], add == "0" ? "" : add, flags_of(flags), combines};
    // An elision or a hyphen makes no word of a game.
    if (holds_any(add, "'-") || add.find("’") != add.npos || has(rule.flags, "ONLYINCOMPOUND") ||
        has(rule.flags, "FORBIDDENWORD"))
      return;
    for (auto rest = fields.size() > 4 && fields[4][0] != '#' ? fields[4] : ""; !rest.empty();) {
      const char32_t c = pop_character(rest);
      rule.condition.push_back(c == '[' ? code_points(pop_piece(rest, "]"))
                                        : std::u32string{c == '.' ? U'^' : c});
    }
    rules_[{fields[0] == "PFX", own_flags_of(fields[1])[0]}].push_back(std::move(rule));
  }

  template <class Visit>
  void apply(bool is_prefix, const std::string& word, const Flags& flags, Visit visit) const {
    const auto meets = [](char32_t letter, const std::u32string& set) {
      return (set.find(letter) != set.npos) != set.starts_with('^');
    };
    for (const char32_t flag : flags) {
      const auto found = rules_.find({is_prefix, flag});
      if (found == rules_.end()) continue;
      const std::u32string letters = code_points(word);
      for (const Rule& rule : found->second) {
        const std::size_t places = rule.condition.size();
        if (!(is_prefix ? word.starts_with(rule.strip) : word.ends_with(rule.strip)) ||
            letters.size() < places)
          continue;
        const auto first = is_prefix ? letters.begin() : letters.end() - places;
        if (!std::equal(first, first + places, rule.condition.begin(), meets)) continue;
        const std::size_t at = is_prefix ? 0 : word.size() - rule.strip.size();
        visit(std::string(word).replace(at, rule.strip.size(), rule.add), rule);
      }
    }
  }

  std::string_view flag_type_;
  std::vector<Flags> aliases_;
  std::map<std::string_view, char32_t> special_;  // The flag of each directive, such as NEEDAFFIX.
  std::map<std::pair<bool, char32_t>, std::vector<Rule>> rules_;  // By "is a prefix", and flag.
};

// What comes before the flags or the first field, such as "po:nom".
std::string_view stem_in(std::string_view line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    const bool is_field = (line[at] == ' ' || line[at] == '\t') && at + 4 < line.size() &&
                          line[at + 3] == ':' && line[at + 1] >= 'a';
    if (is_field || (line[at] == '/' && line[at - 1] != '\\')) return line.substr(0, at);
  }
  return line;
}

// Thousands of names without flags may come first, but one "acteur/actrice" proves nothing.
bool is_hunspell(Lines lines, bool is_named_dic) {
  Lines below = lines;
  const bool is_announced = is_whole_number(pop_content(below)) || is_named_dic;
  if (!is_announced) lines.rest = lines.rest.substr(0, 4096);
  if (std::min(lines.rest.find('/'), lines.rest.find(':')) == lines.rest.npos) return false;
  std::size_t entries = 0, flagged = 0;
  while (!lines.done()) {
    const std::string_view line = content_of(lines.pop());
    entries += line.empty() ? 0 : 1;
    if (stem_in(line) == line || holds_any(stem_in(line), ",;\t \"0123456789")) continue;
    ++flagged;
    if (is_named_dic || (is_announced && 50 * flagged > entries)) return true;
  }
  return 2 * flagged > entries;
}

bool has_capital(std::string_view text) {
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    if (c < 0x80 ? is_capital(c) : is_upper_case(c)) return true;
  }
  return false;
}

void add_entry(std::string_view line, std::size_t number, const Affixes& affixes,
               Collector& collector) {
  const std::string_view stem = stem_in(line.substr(0, line.find('\t')));
  std::string_view after = line.substr(stem.size());
  const bool has_flags = after.starts_with('/') && !collector.options().affixes.empty();
  const Flags flags = has_flags ? affixes.flags_of(pop_piece(after, " \t").substr(1)) : Flags();
  if (affixes.has(flags, "FORBIDDENWORD")) return collector.forbid(stem);
  if (affixes.has(flags, "ONLYINCOMPOUND")) return;
  bool is_word = flags.empty();
  if (!is_word) {
    affixes.expand(std::string(stem), flags, [&](const std::string& form) {
      is_word = is_word || form == stem;
      if (form != stem) collector.add_form(form);
    });
  }
  // In German every noun has a capital.
  const bool is_name = has_capital(stem) && collector.alphabet().name() != "de";
  if (is_word) collector.add_stem(stem, number, !is_name && !affixes.has(flags, "NOSUGGEST"));
}

}  // namespace

std::string encoding_of_affixes(std::string_view bytes) {
  for (Lines lines{bytes}; !lines.done();) {
    const Fields fields = split_on_spaces(lines.pop());
    if (fields.size() < 2 || fields[0] != "SET") continue;
    const std::string name(fields[1] == "microsoft-cp1251" ? "windows-1251" : fields[1]);
    return name.starts_with("ISO8859") ? "ISO-" + name.substr(3) : name;
  }
  return {};
}

bool read_hunspell(Lines lines, Collector& collector) {
  const std::string_view start = lines.rest.substr(0, kSampleBytes);
  bool has_rules = collector.is_named(".AFF");
  for (std::size_t at = 0; !has_rules && (at = start.find("FX ", at + 1)) != start.npos;)
    has_rules = is_affix_header(split_on_spaces(Lines{start.substr(at - 1, 80)}.pop()));
  if (has_rules) throw Error("list.affix_file", collector.name());
  const std::string& rules = collector.options().affixes;
  if (rules.empty() && !is_hunspell(lines, collector.is_named(".DIC"))) return false;
  const Affixes affixes(rules);
  if (Lines below = lines; is_whole_number(pop_content(below))) {
    collector.add_header(pop_content(lines), below.number - 1, false);
  }
  while (!lines.done()) {
    const std::size_t number = lines.number;
    const bool is_comment = lines.rest[0] == '\t' || lines.rest[0] == '/';
    const std::string_view line = content_of(lines.pop());
    if (!line.empty() && !is_comment) add_entry(line, number, affixes, collector);
  }
  return true;
}

}  // namespace motus::reader
