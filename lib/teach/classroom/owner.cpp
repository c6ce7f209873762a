#include "motus/teach/classroom/owner.hpp"

#include <algorithm>

#include "classroom/moodle.hpp"
#include "motus/files.hpp"

namespace motus::teach {
namespace {

const Label& label_of(const Owner& owner) {
  static const Label kNobody;
  return owner.exported ? *owner.exported : owner.listed ? *owner.listed : kNobody;
}

}  // namespace

std::string Owner::key() const {
  std::string parts = digest_of(digest) + digest_of(has_namesake ? file : "");
  for (const std::optional<Label>& label : {exported, listed})
    parts += label ? digest_of(label->name) + digest_of(label->number) : "-";
  return digest_of(parts);
}

Owner Owner::group() const {
  Owner whole = *this;
  whole.listed.reset();
  whole.is_member = false;
  return whole;
}

std::string Owner::name() const { return listed ? listed->name : label_of(*this).name; }

std::vector<Owner> owners_of(const std::vector<Submission>& submissions) {
  std::vector<Owner> owners;
  for (const Submission& one : submissions) {
    const auto is_namesake = [&](const Submission& other) {
      return other.name != one.name && one.exported && other.exported &&
             is_same_label(*one.exported, *other.exported);
    };
    owners.push_back({one.exported, one.listed, one.is_member, one.digest, one.name,
                      std::ranges::any_of(submissions, is_namesake)});
  }
  return owners;
}

bool is_same_label(const Label& a, const Label& b) {
  if (a.number != b.number) return false;
  // Moodle shows the names once the anonymous marking is over.
  return (!a.number.empty() && (is_anonymous(a.name) || is_anonymous(b.name))) ||
         folder_form(a.name) == folder_form(b.name);
}

bool is_same_pupil(const Owner& then, const Owner& now) {
  if (then.listed && now.listed) return is_same_label(*then.listed, *now.listed);
  if (then.is_member || !is_same_label(label_of(then), label_of(now))) return false;
  return (!then.has_namesake && !now.has_namesake) || then.file == now.file;
}

}  // namespace motus::teach
