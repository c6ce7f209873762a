#include "motus/teach/grader/grader.hpp"

#include <algorithm>
#include <mutex>

#include "grader/sandboxed_runner.hpp"
#include "motus/parallel.hpp"
#include "motus/teach/grader/protocol.hpp"
#include "motus/teach/grader/python_code.hpp"

namespace motus::teach {
namespace {

// judge_examination.py in a process of its own, so that no expected answer comes near a
// pupil's code. It says what to run, and this passes that on.
class Judge {
 public:
  Judge(const Sandbox& sandbox, const Controls& controls, const Json& suite)
      : child_(sandbox.launch(judge_program()), controls) {
    exchange({{"marker", child_.marker()}});
    exchange(suite);
  }

  Json examine(const std::string& file, SandboxedRunner& runner, double seconds) {
    Json order = exchange({{"file", file}});
    while (!order.contains("report")) {
      if (order.contains("start")) {
        order = exchange(runner.start());
      } else {
        const Json& request = order.at("ask");
        order = exchange(
            runner.ask(request, seconds * (request.contains("skip") ? kLoadMargin : kCallMargin)));
      }
    }
    return order.at("report");
  }

 private:
  Json exchange(const Json& message) {
    child_.allow(kJudgeSeconds, kJudgeSeconds);
    child_.send(message);
    return child_.receive();
  }

  Child child_;
};

// The grading of one class. A judge serves one submission at a time, then waits for another.
class Grading {
 public:
  Grading(const Assignment& assignment, const GradeOptions& options, std::size_t largest_submission,
          const Controls& controls)
      : assignment_(assignment),
        controls_(controls),
        given_(assignment.files_with_list(options.lexicon)),
        seconds_(seconds_with(given_, options.seconds)),
        sandbox_(options, bytes_in(given_) + largest_submission, runner_program(), controls),
        suite_(suite_json(assignment)) {
    if (options.skeleton) read_skeleton(*options.skeleton);
  }

  Report grade(const Submission& submission) {
    Report report = blank_report(assignment_, submission);
    if (report.status == Status::not_graded) return report;
    SandboxedRunner runner = runner_of(submission);
    try {
      std::unique_ptr<Judge> judge = take_judge();
      read_findings(assignment_, judge->examine(submission.program.name, runner, seconds_), report);
      const std::scoped_lock lock(mutex_);
      idle_.push_back(std::move(judge));
      return report;
    } catch (const Child::Silence&) {
      return unjudged_report(assignment_, submission);
    } catch (const Json::exception&) {
      return unjudged_report(assignment_, submission);
    }
  }

 private:
  SandboxedRunner runner_of(const Submission& submission) const {
    return {sandbox_, sandbox_.runner(), controls_,
            start_json(assignment_, given_, submission, seconds_)};
  }

  void read_skeleton(const std::string& source) {
    SandboxedRunner runner = runner_of({.program = {"", source}});
    runner.start();
    add_skeleton(runner.ask(skeleton_request(), kLoadMargin * seconds_), suite_);
  }

  std::unique_ptr<Judge> take_judge() {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
      lock.unlock();
      return std::make_unique<Judge>(sandbox_, controls_, suite_);
    }
    std::unique_ptr<Judge> judge = std::move(idle_.back());
    idle_.pop_back();
    return judge;
  }

  const Assignment& assignment_;
  const Controls& controls_;
  std::vector<PupilFile> given_;
  double seconds_;
  Sandbox sandbox_;
  Json suite_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Judge>> idle_;
};

}  // namespace

std::vector<Report> grade(const Assignment& assignment, const std::vector<Submission>& submissions,
                          const GradeOptions& options, const Controls& controls) {
  std::size_t largest = 0;
  for (const Submission& one : submissions) largest = std::max(largest, bytes_in(one.others));
  Grading grading(assignment, options, largest, controls);
  std::vector<Report> reports(submissions.size());
  run_in_parallel(submissions.size(), controls,
                  [&](std::size_t index) { reports[index] = grading.grade(submissions[index]); });
  return reports;
}

Json ask_key(const AnswerKey& key, const Json& request, const GradeOptions& options,
             const Controls& controls) {
  // A busy machine must not change the cases, so the key has at least the usual time.
  Json start = key.start(std::max(options.seconds, GradeOptions().seconds));
  // It starts once, so compiling it beforehand would gain nothing.
  const Sandbox sandbox(options, start.dump().size(), "", controls);
  const Launch launch = sandbox.launch(key_runner_program());
  SandboxedRunner runner(sandbox, launch, controls, std::move(start));
  runner.start();
  return key.checked(runner.ask(request, kKeyReadingSeconds));
}

}  // namespace motus::teach
