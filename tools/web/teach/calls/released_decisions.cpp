#include "web/teach/calls/released_decisions.hpp"

#include <algorithm>

#include "motus/files.hpp"
#include "motus/text.hpp"
#include "web/bridge/bridge.hpp"

namespace motus::web {
namespace {

using Entries = std::map<std::string, teach::ClassRecord::Entry>;

bool is_released(const teach::ClassRecord& record) {
  return record.pupils.empty() && !record.entries.empty();
}

// The stored digests cover a notebook's code in exactly this form.
std::optional<std::string> released_notebook_code(const std::string& bytes) {
  const Json notebook = Json::parse(decode_text(bytes), nullptr, false);
  if (!notebook.is_object() || !notebook.contains("cells")) return std::nullopt;
  std::string code;
  for (const Json& cell : notebook.at("cells")) {
    if (!cell.contains("cell_type") || cell.at("cell_type") != "code" || !cell.contains("source"))
      continue;
    std::string source;
    for (const Json& piece : cell.at("source"))
      source += piece.is_string() ? piece.get<std::string>() : "";
    const auto starts = [&](const char* text) { return trim(source).starts_with(text); };
    if (starts("%%") && !starts("%%time") && !starts("%%capture") && !starts("%%writefile"))
      continue;
    for (const std::string_view line : split_lines(source)) {
      const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
      const std::string_view rest =
          line.substr(indent + (line.substr(indent).starts_with("%%") ? 1 : 0));
      const bool is_command =
          rest.size() > 1 && (rest[0] == '%' || rest[0] == '!') && rest[1] >= 'a' && rest[1] <= 'z';
      code.append(line.substr(0, indent)).append(is_command ? "pass  # " : "");
      code.append(line.substr(indent)) += '\n';
    }
  }
  return code;
}

std::string released_key(const teach::Submission& submission,
                         const std::vector<teach::ClassFile>& files) {
  teach::PupilFile program = submission.program;
  const auto file = std::ranges::find(files, submission.name, &teach::ClassFile::path);
  if (file != files.end() && !program.name.empty())
    program.content = released_notebook_code(file->content).value_or(program.content);
  std::string others;
  for (const auto& [name, content] : submission.others)
    others += digest_of(name) + digest_of(content);
  const std::string own = digest_of(digest_of(program.name) + digest_of(program.content));
  return digest_of(submission.name + digest_of(own + digest_of(others)));
}

// The first member of a group had the group's own key, and each other member this one.
std::string member_key(const std::string& key, const teach::Submission& member) {
  return digest_of(key + member.pupil);
}

// Whether it means today what it meant then. Points did not count on work that was not graded
// unless it was settled.
bool still_holds(const teach::Decision& decision, const teach::Submission& submission,
                 const teach::ClassRecord& record) {
  const auto is_asked = [&](const auto& given) {
    return std::ranges::count(record.functions, given.first) > 0;
  };
  return decision.functions.empty() ||
         (std::ranges::any_of(decision.functions, is_asked) &&
          (decision.is_settled || submission.status != teach::Status::not_graded));
}

}  // namespace

bool has_released_decisions(const std::vector<teach::ClassRecord>& records) {
  return std::ranges::any_of(records, is_released);
}

void place_released_decisions(std::vector<teach::ClassRecord>& records,
                              const std::vector<teach::Submission>& submissions,
                              const std::vector<teach::ClassFile>& files) {
  Entries& released = std::ranges::find_if(records, is_released)->entries;
  teach::ClassRecord& record = records.back();
  const std::vector<teach::Owner> owners = teach::owners_of(submissions);
  std::vector<std::string> keys;
  std::map<std::string, int> unaccounted;  // A group's members without a decision of their own.
  std::size_t found = 0;
  for (const teach::Submission& submission : submissions) {
    const std::string& key = keys.emplace_back(released_key(submission, files));
    found += unaccounted.contains(key) ? 0 : released.count(key);
    const bool has_own = released.contains(member_key(key, submission));
    found += has_own ? 1 : 0;
    unaccounted[key] += has_own ? 0 : 1;
  }
  const bool knew_one_class = records.size() == 2 && found == released.size();

  const auto take = [&](const std::string& key, std::size_t pupil, const teach::Owner& owner,
                        bool is_certain) {
    auto node = released.extract(key);
    if (!node) return;
    teach::Decision& decision = node.mapped().decision;
    const bool counts = is_certain && still_holds(decision, submissions[pupil], record) &&
                        !record.entries.contains(owner.key());
    record.entries[counts ? owner.key() : key + "+"] = {owner, std::move(decision)};
  };
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    const teach::Submission& work = submissions[i];
    // A program's text was in the digest, but of a document only the name, and of an absent pupil
    // nothing that a namesake lacks.
    const bool is_theirs = !work.program.name.empty() ||
                           (work.exported && !work.exported->number.empty()) ||
                           (!work.digest.empty() && knew_one_class);
    if (released.contains(member_key(keys[i], work))) {
      take(member_key(keys[i], work), i, owners[i], is_theirs);
    } else if (work.is_member && unaccounted[keys[i]] > 1) {
      take(keys[i], i, owners[i].group(), false);
    } else {
      take(keys[i], i, owners[i], is_theirs);
    }
  }
}

}  // namespace motus::web
