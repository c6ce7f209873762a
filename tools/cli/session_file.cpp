#include "cli/session_file.hpp"

#include <filesystem>

#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

bool is_on_disk(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

}  // namespace

void check_session_file(const Arguments& arguments, std::string_view option,
                        const std::string& path,
                        const std::function<bool(std::string_view bytes)>& is_own_kind) {
  OutputRule rule{arguments.files({option}), arguments.has("force")};
  rule.inputs.emplace_back("-");
  try {
    require_replaceable(path, rule, is_own_kind);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::output_failed) throw;
  }
}

Request with_refused_file(const Arguments& arguments) {
  Request request = arguments;
  const std::optional<std::string> path = arguments.text("refused");
  if (!path || !arguments.has("interactive")) return request;
  // Any list may be read here. `remember_refused` leaves one that it cannot add a line to.
  check_session_file(arguments, "refused", *path, [](std::string_view) { return true; });
  if (!is_on_disk(*path)) {
    require_writable(*path);
    request.set_items("refused", {});
  }
  return request;
}

void remember_refused(const std::string& path, const Word& word, const Alphabet& alphabet) {
  constexpr std::size_t kMostBytes = 16 * kMebibyte;
  const FileLock lock(path);
  std::string text = is_on_disk(path) ? decode_text(read_file(path, kMostBytes)) : "";
  for (const std::string_view line : split_lines(text)) {
    const std::string_view entry = trim(line);
    if (!entry.empty() && !entry.starts_with('#') && !alphabet.parse(entry)) {
      throw Error("solve.refused_not_plain", path, alphabet.spell(word));
    }
  }
  const char* const ending = text.find("\r\n") == text.npos ? "\n" : "\r\n";
  if (!text.empty() && !text.ends_with('\n')) text += ending;
  write_file(path, text + alphabet.spell(word) + ending);
}

}  // namespace motus::tools
