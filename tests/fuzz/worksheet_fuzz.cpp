#include <string>

#include "fuzz.hpp"
#include "motus/teach/classroom/worksheet.hpp"

namespace motus::fuzz {

MOTUS_FUZZ(worksheet) {
  auto sheet = unless_refused([&] { return teach::Worksheet("input", std::string(input)); });
  if (!sheet) return;
  const teach::Worksheet saved("saved", sheet->str());
  require(saved.str() == sheet->str(), "every cell survives a save");

  const teach::Worksheet::Participant& first = sheet->participants().front();
  sheet->enter_grade(first, 1);
  sheet->add_comment(first, input);
  const teach::Worksheet filled("filled", sheet->str());
  require(filled.participants().size() == saved.participants().size(), "a comment adds no row");
  require(filled.participants().front().grade == sheet->grade_text(first, 1), "a grade reads back");
  const teach::Submission work{.pupil = first.name, .exported = teach::Label{first.name}};
  require(!match_participants(filled, {work}).empty(), "each has a submission");
}

}  // namespace motus::fuzz
