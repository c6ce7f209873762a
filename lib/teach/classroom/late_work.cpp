#include "motus/teach/classroom/submissions.hpp"

#include <algorithm>

#include "motus/teach/classroom/owner.hpp"
#include "motus/word.hpp"

namespace motus::teach {

void add_late_work(ClassFolder& folder, ClassFolder late) {
  std::vector<Submission>& all = folder.submissions;
  for (Submission& work : late.submissions) {
    const auto is_earlier = [&](const Submission& other) {
      return is_same_label(*other.exported, *work.exported);
    };
    // Among namesakes there is no telling whose it is, so it gets a row of its own.
    if (std::ranges::count_if(all, is_earlier) != 1) {
      const auto has_its_path = [&](const Submission& other) { return other.name == work.name; };
      while (std::ranges::any_of(all, has_its_path)) work.name.insert(0, "+");
      all.push_back(std::move(work));
      continue;
    }
    Submission& earlier = *std::ranges::find_if(all, is_earlier);
    if (earlier.digest == work.digest) continue;
    if (work.exported->number.empty() && !earlier.digest.empty()) {
      work.status = std::max(work.status, Status::check);
      work.reasons.push_back({"class.replaced", {earlier.name}});
    }
    earlier = std::move(work);
  }
  std::ranges::stable_sort(all, {}, [](const Submission& one) { return fold(one.name); });
  folder.left_out.insert(folder.left_out.end(), late.left_out.begin(), late.left_out.end());
}

}  // namespace motus::teach
