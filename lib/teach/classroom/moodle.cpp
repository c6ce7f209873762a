#include "classroom/moodle.hpp"

#include <algorithm>

#include "classroom/paths.hpp"
#include "motus/characters.hpp"
#include "motus/word.hpp"

namespace motus::teach {

std::optional<MoodlePath> read_moodle_path(std::string_view path) {
  constexpr std::string_view kLabel = "_assignsubmission_";
  const std::size_t label = path.find(kLabel);
  if (label == path.npos) return std::nullopt;
  std::string_view who = file_name_of(path.substr(0, label));
  MoodlePath found;
  const std::size_t last = who.find_last_not_of("0123456789");
  if (last != who.npos && who[last] == '_') {
    found.participant = who.substr(last + 1);
    who = who.substr(0, last);
  }
  found.pupil = who;
  std::ranges::replace(found.pupil, '_', ' ');

  // The plugin's name comes next. Before Moodle 4.1, a folder's name ended in one more `_`.
  std::size_t end = std::min(path.find_first_of("_/", label + kLabel.size()), path.size());
  if (path.substr(end).starts_with("_/")) ++end;
  found.place = path.substr(0, end);
  found.rest = path.substr(std::min(end + 1, path.size()));
  return found;
}

std::string moodle_folder(const Label& label) {
  // Moodle splits on `_` and takes the second piece for the number. It ignores the name.
  std::string name = safe_file_name(shorten(label.name, 60), ' ');
  std::ranges::replace_if(name, [](char c) { return c == '_' || c == '.'; }, ' ');
  return std::string(trim(name)) + "_" + label.number + "_assignsubmission_file_/";
}

std::string folder_form(std::string_view name) {
  std::string text = fold(name);
  std::ranges::replace(text, '_', ' ');
  // `clean_filename` deletes these signs. A group's name is first escaped as HTML.
  for (const std::string_view lost :
       {"&", "<", ">", "\"", "`", "|", "'", "’", ":", "\\", "/", "AMP;", "LT;", "GT;"}) {
    for (std::size_t at = 0; (at = text.find(lost, at)) != text.npos;) text.erase(at, lost.size());
  }
  const std::vector<std::string_view> words = split_on_spaces(text);
  return join({words.begin(), words.end()}, " ");
}

bool is_anonymous(std::string_view name) {
  const std::string form = folder_form(name);
  return form.substr(0, form.find_last_not_of("0123456789 ") + 1) == "PARTICIPANT";
}

std::vector<std::string> plain_words(std::string_view text) {
  const std::string folded = fold(text);
  std::string spaced;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t c = pop_character(rest);
    const bool is_kept = is_capital(c) || (c >= '0' && c <= '9') || (c >= 0x80 && c != U'’');
    append_utf8(spaced, is_kept ? c : ' ');
  }
  const std::vector<std::string_view> words = split_on_spaces(spaced);
  return {words.begin(), words.end()};
}

}  // namespace motus::teach
