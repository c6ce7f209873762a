#pragma once

#include <string>

#include "motus/messages.hpp"
#include "motus/teach/classroom/class_results.hpp"

/// The wording of what the teacher is told of a class.
namespace motus::teach {

/// Notes for the teacher need not be in the language of what goes to pupils.
struct Languages {
  Language teacher;
  Language pupils;
};

/// The pupils whose work is like this one's, each with a percentage.
std::string similar_text(const ClassResults& results, std::size_t pupil, Language in);

/// A sentence for each set of pupils whose work is alike.
Strings resemblance_lines(const ClassResults& results, Language in);

/// A sentence for each behaviour that the teacher may rule on, then a ruling to copy.
Strings behaviour_lines(const ClassResults& results, Language in);

/// The mean, and how many pupils are to check or not graded.
Strings summary_lines(const ClassResults& results, Language in);

Strings left_out_lines(const Strings& names, Language in);

Strings mistake_names(const Report& report, Language in);

/// Empty for `graded`.
std::string status_text(Status status, Language in);

}  // namespace motus::teach
