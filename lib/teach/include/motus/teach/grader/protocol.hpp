#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "motus/files.hpp"
#include "motus/teach/assignment/assignment.hpp"
#include "motus/teach/grader/report.hpp"

/// What the Python side is told, and what it answers. None of it depends on where Python runs.
namespace motus::teach {

using Json = nlohmann::ordered_json;

// The runner stops the pupil's code itself. Its host waits this many times as long, for code that
// cannot be interrupted.
inline constexpr double kCallMargin = 2;
inline constexpr double kLoadMargin = 5;

inline constexpr double kJudgeSeconds = 30;  ///< For each of its answers.
inline constexpr double kKeyReadingSeconds = 120;
inline constexpr std::size_t kExchangeBytes = 4 * kMebibyte;  ///< Of the lines of one reply.
inline constexpr std::size_t kPupilMemoryBytes = 512 * kMebibyte;
inline constexpr std::size_t kScratchBytes = 32 * kMebibyte;

std::size_t bytes_in(const std::vector<PupilFile>& files);

/// The time of one call. Reading a long list is no fault: each mebibyte brings a little more.
double seconds_with(const std::vector<PupilFile>& given, double seconds);

/// The assignment and its cases, for judge_examination.py.
Json suite_json(const Assignment& assignment);

/// What pupil_runner.py starts from, less its limits. `given` are the assignment's files.
Json start_json(const Assignment& assignment, const std::vector<PupilFile>& given,
                const Submission& submission, double seconds);

struct RunnerLimits {
  std::size_t memory_bytes = 0;
  std::size_t file_bytes = 0;
};

/// With room for the files of `start`.
RunnerLimits runner_limits(const Json& start);

/// What a runner started on the pupils' skeleton is asked. Its reply goes into the suite, or else
/// `Error` is thrown.
Json skeleton_request();
void add_skeleton(Json reply, Json& suite);

/// One line of ASCII. Bytes that are not UTF-8 become U+FFFD.
std::string json_line(const Json& json);

/// A list of its key, then its values.
Remark read_remark(const Json& json);

/// What Python answered; null if that is not JSON, or is too deep. A pupil's code can forge it.
Json parse_reply(std::string_view text);

/// A report with no mark yet; for a submission that is not graded, the whole of it.
Report blank_report(const Assignment& assignment, const Submission& submission);

/// Fills it with what the judge found. Throws `Json::exception` if that has another shape.
void read_findings(const Assignment& assignment, const Json& findings, Report& report);

/// The pupil's code can make a reply anything at all, and the judge may fail on it.
Report unjudged_report(const Assignment& assignment, const Submission& submission);

}  // namespace motus::teach
