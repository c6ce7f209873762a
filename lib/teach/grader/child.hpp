#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "motus/controls.hpp"
#include "motus/files.hpp"
#include "motus/teach/grader/protocol.hpp"

namespace motus::teach {

/// How to start a program.
struct Launch {
  std::vector<std::string> arguments;
  std::vector<std::string> environment;  ///< If empty, it keeps this process's.
  bool in_scratch_folder = false;        ///< Made for it, and removed after it.

  /// What an interpreter reads from descriptor 3, up to 1 MiB. Arguments are slow to decode.
  std::string program;

  /// For bubblewrap: read from `kFilterDescriptor`. The sandbox is then told of on the next one.
  std::string system_call_filter;
  static constexpr int kFilterDescriptor = 4;
};

/// A process that answers lines of JSON. It is killed, with all that it started, when this dies.
class Child {
 public:
  /// Why no reply came: "crashed", "time" or "flood".
  struct Silence {
    const char* outcome;
  };

  /// Throws `std::system_error` if the program cannot be started.
  Child(const Launch& launch, const Controls& controls);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// What replies start with. Any other line is not one.
  const std::string& marker() const { return marker_; }

  /// The budget of the exchanges that follow. Time spent waiting for a processor counts in neither,
  /// so a busy machine changes nothing.
  void allow(double processor_seconds, double idle_seconds);

  /// These throw `Silence`.
  void send(const Json& request);
  Json receive();

  /// The last line that was no reply, such as the reason why the program could not run.
  const std::string& complaint() const { return complaint_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::string next_line();
  void wait_for(short event);
  void charge_budget();

  const Controls& controls_;
  std::string marker_;
  std::string scratch_folder_;
  Descriptor socket_;
  pid_t process_ = -1;
  pid_t watched_ = -1;  // The interpreter, which under bubblewrap is not `process_`.
  bool has_replied_ = false;
  std::string unread_;
  std::string complaint_;

  double processor_allowed_ = 0;
  double idle_left_ = 0;
  std::optional<double> processor_at_start_;
  std::size_t bytes_left_ = 0;
  Clock::time_point started_;
  Clock::time_point charged_;
};

}  // namespace motus::teach
