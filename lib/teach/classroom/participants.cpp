// Whose work is whose, between an export and Moodle's worksheet.
#include <algorithm>
#include <map>
#include <set>

#include "classroom/moodle.hpp"
#include "classroom/work_words.hpp"
#include "motus/teach/classroom/worksheet.hpp"

namespace motus::teach {
namespace {

using Participant = Worksheet::Participant;
using Words = std::vector<std::string>;

// The submissions are filed once, so that no participant is compared with them all.
template <class Key>
using Filed = std::map<Key, std::vector<const Submission*>>;

template <class Key>
std::vector<const Submission*> filed_under(const Filed<Key>& filed, const Key& key) {
  const auto found = filed.find(key);
  return found == filed.end() ? std::vector<const Submission*>() : found->second;
}

// The number alone is not enough: a group's folder, or another site's, may have the same.
bool is_labelled_for(const Label& label, const Participant& participant) {
  if (is_anonymous(label.name)) return true;
  const Words names = plain_words(folder_form(participant.name));
  return std::ranges::any_of(plain_words(folder_form(label.name)),
                             [&](const auto& word) { return std::ranges::count(names, word) > 0; });
}

class Matcher {
 public:
  Matcher(const std::vector<Participant>& participants,
          const std::vector<Submission>& submissions) {
    std::map<std::string, std::size_t> bearers;
    for (const Participant& participant : participants) {
      if (!participant.group.empty())
        groups_[folder_form(participant.group)].insert(participant.group);
      for (const std::string& word : plain_words(participant.name)) ++bearers[word];
    }
    // What most files are called, and no pupil is, is the teacher's name for the work.
    std::map<std::string, std::size_t> counts;
    for (const Submission& submission : submissions) {
      const Words words = plain_words(submission.pupil);
      for (const std::string& word : std::set(words.begin(), words.end())) ++counts[word];
    }
    for (const auto& [word, count] : counts) {
      if (count > 2 && 2 * count > submissions.size() && !bearers.contains(word))
        titles_.insert(word);
    }
    Spellings spellings;
    for (const Participant& participant : participants) {
      // D'Arc may be written d_arc or darc.
      for (const Words& name :
           std::set{plain_words(participant.name), plain_words(folder_form(participant.name))}) {
        const auto rarest =
            std::ranges::min_element(name, {}, [&](const auto& word) { return bearers[word]; });
        if (rarest != name.end()) spellings[*rarest].emplace_back(name, &participant);
      }
    }
    for (const Submission& submission : submissions) {
      if (is_groups(submission)) {
        shared_[folder_form(submission.pupil)].push_back(&submission);
      } else if (!submission.exported->number.empty()) {
        numbered_[submission.exported->number].push_back(&submission);
      } else {
        named_[only_one_named(plain_words(submission.pupil), spellings)].push_back(&submission);
      }
    }
  }

  bool has_groups() const { return !groups_.empty(); }

  bool is_groups(const Submission& submission) const {
    return groups_.contains(folder_form(submission.pupil));
  }

  const Submission* submission_for(const Participant& participant) const {
    std::vector<const Submission*> found = filed_under(numbered_, participant.number);
    std::erase_if(found, [&](auto* one) { return !is_labelled_for(*one->exported, participant); });
    const std::string group = folder_form(participant.group);
    if (found.size() != 1 && !participant.group.empty() && groups_.at(group).size() == 1)
      found = filed_under(shared_, group);
    if (found.size() != 1) found = filed_under(named_, &participant);
    return found.size() == 1 ? found.front() : nullptr;
  }

 private:
  // Each way of writing a participant's name, under its rarest word.
  using Spellings = std::map<std::string, std::vector<std::pair<Words, const Participant*>>>;

  const Participant* only_one_named(const Words& words, const Spellings& spellings) const {
    std::set<const Participant*> named;
    for (const std::string& word : words) {
      if (!spellings.contains(word)) continue;
      for (const auto& [name, participant] : spellings.at(word)) {
        if (has_whole_name(words, name)) named.insert(participant);
      }
    }
    return named.size() == 1 ? *named.begin() : nullptr;
  }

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

  std::map<std::string, std::set<std::string>> groups_;  // By the folder that each would have.
  Filed<std::string> numbered_;
  Filed<std::string> shared_;
  Filed<const Participant*> named_;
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
