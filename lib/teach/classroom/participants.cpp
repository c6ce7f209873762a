#include "classroom/participants.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "classroom/moodle.hpp"
#include "classroom/work_words.hpp"

namespace motus::teach {
namespace {

using Participant = Worksheet::Participant;
using Words = std::vector<std::string>;

template <class Item, class Test>
const Item* the_only(const std::vector<Item>& items, Test test) {
  if (std::ranges::count_if(items, test) != 1) return nullptr;
  return &*std::ranges::find_if(items, test);
}

// The number alone is not enough: a group's folder, or another site's, may have the same.
bool is_labelled_for(const Label& label, const Participant& participant) {
  if (label.number != participant.number) return false;
  if (is_anonymous(label.name)) return true;
  const Words names = plain_words(folder_form(participant.name));
  return std::ranges::any_of(plain_words(folder_form(label.name)),
                             [&](const auto& word) { return std::ranges::count(names, word) > 0; });
}

class Matcher {
 public:
  Matcher(const std::vector<Participant>& participants, const std::vector<Submission>& submissions)
      : submissions_(submissions) {
    std::set<std::string> names;
    for (const Participant& participant : participants) {
      if (!participant.group.empty())
        groups_[folder_form(participant.group)].insert(participant.group);
      for (std::string& word : plain_words(participant.name)) names.insert(std::move(word));
    }
    // What most files are called, and no pupil is, is the teacher's name for the work.
    std::map<std::string, std::size_t> counts;
    for (const Submission& submission : submissions) {
      const Words words = plain_words(submission.pupil);
      for (const std::string& word : std::set(words.begin(), words.end())) ++counts[word];
    }
    for (const auto& [word, count] : counts) {
      if (count > 2 && 2 * count > submissions.size() && !names.contains(word))
        titles_.insert(word);
    }
    for (const Submission& submission : submissions) {
      if (is_groups(submission) || !submission.exported->number.empty()) continue;
      const Words words = plain_words(submission.pupil);
      named_[&submission] = the_only(participants, [&](const Participant& participant) {
        // D'Arc may be written d_arc or darc.
        return has_whole_name(words, plain_words(participant.name)) ||
               has_whole_name(words, plain_words(folder_form(participant.name)));
      });
    }
  }

  bool has_groups() const { return !groups_.empty(); }

  bool is_groups(const Submission& submission) const {
    return groups_.contains(folder_form(submission.pupil));
  }

  const Submission* submission_for(const Participant& participant) const {
    const auto is_own = [&](const Submission& submission) {
      return is_labelled_for(*submission.exported, participant) && !is_groups(submission);
    };
    const std::string group = folder_form(participant.group);
    const auto is_shared = [&](const Submission& submission) {
      return !participant.group.empty() && groups_.at(group).size() == 1 &&
             folder_form(submission.pupil) == group;
    };
    const auto is_named = [&](const Submission& submission) {
      return named_.contains(&submission) && named_.at(&submission) == &participant;
    };
    if (const Submission* own = the_only(submissions_, is_own)) return own;
    if (const Submission* shared = the_only(submissions_, is_shared)) return shared;
    return the_only(submissions_, is_named);
  }

 private:
  // A word beside the name may be more of a longer name, unless it is known to be something else.
  bool has_whole_name(const Words& words, Words name) const {
    std::vector<bool> is_used(words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
      const auto part = std::ranges::find(name, words[i]);
      is_used[i] = part != name.end();
      if (is_used[i]) name.erase(part);
    }
    if (!name.empty() || std::ranges::count(is_used, true) == 0) return false;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const bool is_beside = (i > 0 && is_used[i - 1]) || (i + 1 < words.size() && is_used[i + 1]);
      const bool is_title = titles_.contains(words[i]) || names_a_work(words[i]) ||
                            names_the_lesson(words[i]) ||
                            words[i].find_first_of("0123456789") != words[i].npos;
      if (!is_used[i] && is_beside && !is_title) return false;
    }
    return true;
  }

  const std::vector<Submission>& submissions_;
  std::map<std::string, std::set<std::string>> groups_;  // By the folder that each would have.
  std::map<const Submission*, const Participant*> named_;
  std::set<std::string> titles_;
};

}  // namespace

std::vector<Submission> match_participants(const Worksheet& worksheet,
                                           const std::vector<Submission>& submissions) {
  const Matcher matcher(worksheet.participants(), submissions);
  std::vector<Submission> matched;
  std::set<const Submission*> taken;
  for (const Participant& participant : worksheet.participants()) {
    const Submission* found = matcher.submission_for(participant);
    taken.insert(found);
    Submission& own =
        matched.emplace_back(found != nullptr ? *found
                                              : Submission{.name = participant.name,
                                                           .status = Status::not_graded,
                                                           .reasons = {{"class.absent"}}});
    own.pupil = participant.name;
    own.listed = Label{participant.name, participant.number};
    own.is_member = found != nullptr && matcher.is_groups(*found);
    // Where work is done in groups, Moodle would read a pupil's number as a group's.
    if (!own.return_to && !matcher.has_groups()) own.return_to = own.listed;
  }
  for (const Submission& submission : submissions) {
    if (!taken.contains(&submission)) matched.push_back(submission);
  }
  return matched;
}

}  // namespace motus::teach
