#include "words/reader/affixes.hpp"

#include <algorithm>
#include <utility>

#include "words/reader/lines.hpp"

namespace motus::reader {
namespace {

using Fields = std::vector<std::string_view>;

bool is_affix_line(const Fields& fields) {
  return fields.size() >= 4 && (fields[0] == "SFX" || fields[0] == "PFX");
}

// As in "SFX S Y 2": whether its rules combine with those of the other side, and their number.
bool is_affix_header(const Fields& fields) {
  return is_affix_line(fields) && (fields[2] == "Y" || fields[2] == "N") &&
         is_whole_number(fields[3]) && fields[3] != "0";
}

bool meets(std::u32string_view letters, const std::vector<std::u32string>& condition,
           bool at_start) {
  if (letters.size() < condition.size()) return false;
  letters = letters.substr(at_start ? 0 : letters.size() - condition.size(), condition.size());
  return std::ranges::equal(letters, condition, [](char32_t letter, const std::u32string& set) {
    return (set.find(letter) != set.npos) != set.starts_with('^');
  });
}

}  // namespace

bool has_affix_rules(std::string_view text) {
  for (std::size_t at = 0; (at = text.find("FX ", at + 1)) != text.npos;) {
    if (is_affix_header(split_on_spaces(Lines{text.substr(at - 1, 80)}.pop()))) return true;
  }
  return false;
}

std::string encoding_of_affixes(std::string_view bytes) {
  for (Lines lines{bytes}; !lines.done();) {
    const std::string_view line = lines.pop();
    if (mark_size(line, {"SET ", "SET\t"}) == 0) continue;
    const std::string_view name = content_of(line.substr(4));
    if (name == "microsoft-cp1251") return "windows-1251";
    return name.starts_with("ISO8859") ? "ISO-" + std::string(name.substr(3)) : std::string(name);
  }
  return {};
}

Affixes::Affixes(std::string_view text) {
  bool combines = false;
  for (Lines lines{text}; !lines.done();) {
    const Fields fields = split_on_spaces(lines.pop());
    if (fields.size() < 2 || fields[0].starts_with('#')) continue;
    if (fields[0] == "FLAG") {
      flag_type_ = fields[1];
    } else if (is_affix_header(fields)) {
      combines = fields[2] == "Y";
    } else if (is_affix_line(fields)) {
      add_rule(fields, combines);
    } else if (fields[0] == "AF") {
      aliases_.push_back(own_flags_of(fields[1]));  // The first is their count, so they start at 1.
    } else {
      special_[fields[0] == "PSEUDOROOT" ? "NEEDAFFIX" : fields[0]] = own_flags_of(fields[1])[0];
    }
  }
}

Affixes::Flags Affixes::flags_of(std::string_view text) const {
  if (aliases_.empty()) return own_flags_of(text);
  const std::size_t alias = read_number<std::size_t>(text).value_or(0);
  return alias > 0 && alias < aliases_.size() ? aliases_[alias] : Flags();
}

Affixes::Flags Affixes::own_flags_of(std::string_view text) const {
  Flags flags;
  while (!text.empty()) {
    char32_t flag = flag_type_ == "num" ? read_number<unsigned>(pop_piece(text, ",")).value_or(0)
                                        : pop_character(text);
    if (flag_type_ == "long" && !text.empty()) flag = flag << 16 | pop_character(text);
    if (flags.find(flag) == flags.npos) flags += flag;
  }
  return flags;
}

bool Affixes::has(const Flags& flags, std::string_view directive) const {
  const auto found = flags.empty() ? special_.end() : special_.find(directive);
  return found != special_.end() && flags.find(found->second) != flags.npos;
}

// As in "SFX S y ies/M [^aeiou]y", where 0 stands for nothing.
void Affixes::add_rule(const Fields& fields, bool combines) {
  std::string_view flags = fields[3];
  const std::string_view add = pop_piece(flags, "/");
  Rule rule{std::string(fields[2] == "0" ? "" : fields[2]),
            std::string(add == "0" ? "" : add),
            flags_of(flags),
            {},
            combines};
  // An elision or a hyphen makes no word of a game.
  if (holds_any(add, "'-") || add.find("’") != add.npos || has(rule.flags, "ONLYINCOMPOUND") ||
      has(rule.flags, "FORBIDDENWORD"))
    return;
  const std::u32string condition =
      code_points(fields.size() > 4 && fields[4][0] != '#' ? fields[4] : "");
  for (std::size_t at = 0; at < condition.size(); ++at) {
    const std::size_t end =
        condition[at] == '[' ? std::min(condition.find(']', at), condition.size()) : at;
    rule.condition.push_back(end > at
                                 ? condition.substr(at + 1, end - at - 1)
                                 : std::u32string(1, condition[at] == '.' ? '^' : condition[at]));
    at = end;
  }
  rules_[{fields[0] == "PFX", own_flags_of(fields[1])[0]}].push_back(std::move(rule));
}

template <class Visit>
void Affixes::apply(bool is_prefix, const std::string& word, const Flags& flags,
                    Visit visit) const {
  std::u32string letters;
  for (const char32_t flag : flags) {
    const auto found = rules_.find({is_prefix, flag});
    if (found == rules_.end()) continue;
    if (letters.empty()) letters = code_points(word);
    for (const Rule& rule : found->second) {
      if (!(is_prefix ? word.starts_with(rule.strip) : word.ends_with(rule.strip)) ||
          !meets(letters, rule.condition, is_prefix))
        continue;
      const std::size_t kept = word.size() - rule.strip.size();
      visit(is_prefix ? rule.add + word.substr(rule.strip.size()) : word.substr(0, kept) + rule.add,
            rule);
    }
  }
}

Affixes::Standing Affixes::expand(std::string_view stem, std::string_view written,
                                  const Visitor& visit) const {
  if (special_.empty() && rules_.empty()) return Standing::usual;
  const Flags flags = flags_of(written);
  if (has(flags, "FORBIDDENWORD")) return Standing::forbidden;
  if (has(flags, "ONLYINCOMPOUND")) return Standing::incomplete;
  bool is_word = !has(flags, "NEEDAFFIX");
  const auto give = [&](const std::string& form) {
    form == stem ? void(is_word = true) : visit(form);
  };
  // A form has up to two suffixes and a prefix. `suffix` is its last one, if any.
  const auto add_prefixes = [&](const std::string& form, const Flags& allowed, const Rule* suffix) {
    const bool is_half = suffix != nullptr && has(suffix->flags, "CIRCUMFIX");
    if (suffix != nullptr && !is_half && !has(suffix->flags, "NEEDAFFIX")) give(form);
    apply(true, form, allowed, [&](const std::string& longer, const Rule& prefix) {
      const bool fits =
          suffix == nullptr ? !has(prefix.flags, "NEEDAFFIX") : suffix->combines && prefix.combines;
      if (fits && has(prefix.flags, "CIRCUMFIX") == is_half) give(longer);
      if (suffix != nullptr) return;
      apply(false, longer, prefix.flags, [&](const std::string& both, const Rule&) { give(both); });
    });
  };
  add_prefixes(std::string(stem), flags, nullptr);
  apply(false, std::string(stem), flags, [&](const std::string& form, const Rule& first) {
    add_prefixes(form, flags + first.flags, &first);
    apply(false, form, first.flags, [&](const std::string& longer, const Rule& second) {
      add_prefixes(longer, flags + first.flags + second.flags, &second);
    });
  });
  if (!is_word) return Standing::incomplete;
  return has(flags, "NOSUGGEST") ? Standing::accepted : Standing::usual;
}

}  // namespace motus::reader
