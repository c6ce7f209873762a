#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/teach/grader/report.hpp"

/// The wording of what a pupil is told. Whatever came from the pupil's file is made printable.
namespace motus::teach {

/// The call, with the word drawn and the lines typed.
std::string describe_call(const Case& item, Language in);

/// How a case with neither a value nor lines to compare must end; empty for the others.
std::string describe_ending(const Case& item, Language in);

/// Why the mark is to check, if it is; then its failure, if it has one.
std::vector<std::string> mark_lines(const Mark& mark, Language in);

/// 17, or 2.5 as that language writes it; empty for no points.
std::string points_text(std::optional<double> points, Language in);

std::string remark_text(const Remark& remark, Language in);
std::vector<std::string> remark_texts(const std::vector<Remark>& remarks, Language in);

/// The file and its points, then the functions, then the remarks.
enum class Detail { failures_only, whole_sheet };
std::string report_text(const Assignment& assignment, const Report& report, Detail detail,
                        Language in);

}  // namespace motus::teach
