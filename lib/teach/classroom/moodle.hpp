#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/teach/assignment/submission.hpp"

/// The names that Moodle gives to submissions, and reads back from a zip of feedback files.
namespace motus::teach {

/// `NAME_101_assignsubmission_file`, which is a folder or starts the name of a file.
struct MoodlePath {
  std::string place;  ///< The path as far as the end of that label.
  std::string pupil;
  std::string participant;  ///< 101. A group's work has the group's number, or none.
  std::string rest;         ///< The path as the pupil handed it in.
};

std::optional<MoodlePath> read_moodle_path(std::string_view path);

/// The folder of a feedback zip whose files Moodle gives to that participant or group, with its
/// final `/`.
std::string moodle_folder(const Label& label);

/// What is left of a name once Moodle has made a folder of it, in capitals and without accents. It
/// is the same for the name and for the folder.
std::string folder_form(std::string_view name);

/// What stands for every name when marking is anonymous, in French as in English.
bool is_anonymous(std::string_view name);

/// The runs of letters and digits, in capitals and without accents.
std::vector<std::string> plain_words(std::string_view text);

}  // namespace motus::teach
