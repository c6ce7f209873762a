#include "play/storage.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "cli/session_file.hpp"
#include "motus/daily.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/scores.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

// The XDG specification has a relative path ignored.
bool is_absolute(const char* folder) { return folder != nullptr && folder[0] == '/'; }

std::string data_folder() {
  if (const char* data = std::getenv("XDG_DATA_HOME"); is_absolute(data)) {
    return std::string(data) + "/motus";
  }
  const char* home = std::getenv("HOME");
  if (!is_absolute(home)) {
    const passwd* account = ::getpwuid(::getuid());
    if (account == nullptr) throw Error("stored.no_home");
    home = account->pw_dir;
  }
  return std::string(home) + "/.local/share/motus";
}

// Some line is understood, if only the first.
bool is_daily_log(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes));
  const auto lines = std::ranges::count_if(
      split_lines(text), [](std::string_view line) { return !trim(line).empty(); });
  return lines == 0 || std::ssize(DailyLog(text, daily_log_path()).damaged_lines()) < lines;
}

}  // namespace

void check_scores_option(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("scores");
  if (path == "" || path == "-") throw Error("scores.no_file");
  std::error_code ignored;
  if (path && std::filesystem::is_directory(*path, ignored)) throw Error("file.is_folder", *path);
}

void check_stored_files(const Arguments& arguments) {
  check_scores_option(arguments);
  if (arguments.has("daily")) check_session_file(arguments, {}, daily_log_path(), is_daily_log);
  if (arguments.has("daily") && !arguments.has("scores")) return;
  check_session_file(arguments, "scores", scores_path(arguments),
                     [](std::string_view bytes) { return !parse_scores(bytes).is_another_file(); });
}

std::string scores_path(const Arguments& arguments) {
  const std::optional<std::string> chosen = arguments.text("scores");
  return chosen ? *chosen : data_folder() + "/HighScore.txt";
}

std::string daily_log_path() { return data_folder() + "/daily.txt"; }

// As XDG says, a folder that is made is the user's alone, and one that exists is left as it is.
void make_data_folder() {
  std::filesystem::path folder;
  for (const std::filesystem::path& name : std::filesystem::path(data_folder())) {
    folder /= name;
    if (::mkdir(folder.c_str(), S_IRWXU) == 0) continue;
    const int error = errno == EEXIST ? ENOTDIR : errno;
    std::error_code ignored;
    if (!std::filesystem::is_directory(folder, ignored)) throw_write_error(data_folder(), error);
  }
}

}  // namespace motus::tools
