#pragma once

#include <string>
#include <vector>

#include "teach/grader.hpp"
#include "teach/pupil_session.hpp"

/// What is said to a pupil and costs no point.
namespace motus::teach {

/// On a file that does not parse, and on what happens when it is run.
std::vector<Remark> remarks_on_loading(const SourceFacts& facts,
                                       const std::vector<Incident>& incidents);

/// On the file's name, the name comment, docstrings and constants, where the assignment asks.
std::vector<Remark> remarks_on_form(const Assignment& assignment, const std::string& path,
                                    const SourceFacts& facts);

}  // namespace motus::teach
