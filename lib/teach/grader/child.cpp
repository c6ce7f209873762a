#include "grader/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <random>
#include <system_error>

#include "motus/error.hpp"

namespace motus::teach {
namespace {

constexpr std::chrono::milliseconds kSamplePeriod{50};
constexpr std::chrono::minutes kLongestExchange{5};

void require_success(bool succeeded, int error_number = errno) {
  if (!succeeded) throw std::system_error(error_number, std::generic_category());
}

// Clear of the numbers that the child's descriptors are given.
Descriptor moved_high(int number) {
  const Descriptor low(number);
  Descriptor high(::fcntl(number, F_DUPFD_CLOEXEC, 10));
  require_success(static_cast<bool>(high));
  return high;
}

Descriptor pipe_holding(const std::string& bytes) {
  std::array<int, 2> ends{};
  const int result = ::pipe2(ends.data(), O_CLOEXEC);
  require_success(result == 0);
  const Descriptor writer(ends[1]);
  Descriptor reader = moved_high(ends[0]);
  const int room = ::fcntl(writer.get(), F_SETPIPE_SZ, static_cast<int>(bytes.size()));
  require_success(room >= 0);
  write_all(writer.get(), bytes);
  return reader;
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Returns 0 or an `errno`.
int spawn(const Launch& launch, const std::string& folder, int socket, pid_t& process) {
  const bool filtered = !launch.system_call_filter.empty();
  const Descriptor program = pipe_holding(launch.program);
  const Descriptor filter = filtered ? pipe_holding(launch.system_call_filter) : Descriptor();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int next = 0;
  for (; next <= STDERR_FILENO; ++next) posix_spawn_file_actions_adddup2(&actions, socket, next);
  posix_spawn_file_actions_adddup2(&actions, program.get(), next++);
  if (filtered) {
    posix_spawn_file_actions_adddup2(&actions, filter.get(), next++);
    posix_spawn_file_actions_adddup2(&actions, socket, next++);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, next);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  const std::vector<char*> arguments = c_strings(launch.arguments);
  const std::vector<char*> variables = c_strings(launch.environment);
  const int error_number =
      posix_spawnp(&process, arguments[0], &actions, &attributes, arguments.data(),
                   launch.environment.empty() ? environ : variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error_number;
}

struct Activity {
  bool wants_processor = false;
  double processor_seconds = 0;
};

Activity activity_of(pid_t process) {
  const std::string path = "/proc/" + std::to_string(process) + "/stat";
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> text{};
  if (::read(file.get(), text.data(), text.size() - 1) <= 0) return {};
  const char* after_name = std::strrchr(text.data(), ')');
  char state = 0;
  double user_ticks = 0;
  double system_ticks = 0;
  if (after_name == nullptr ||
      std::sscanf(after_name, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf", &state,
                  &user_ticks, &system_ticks) != 3) {
    return {};
  }
  return {state == 'R' || state == 'D',
          (user_ticks + system_ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK))};
}

}  // namespace

Child::Child(const Launch& launch, const Controls& controls) : controls_(controls) {
  std::random_device device;
  marker_ = "reply-" + std::to_string(device()) + std::to_string(device()) + ":";
  std::array<int, 2> ends{};
  const int result = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  require_success(result == 0);
  socket_ = Descriptor(ends[0]);
  const Descriptor far_end = moved_high(ends[1]);
  if (launch.in_scratch_folder) {
    scratch_folder_ = std::filesystem::temp_directory_path() / "motus-teach-XXXXXX";
    const char* made = ::mkdtemp(scratch_folder_.data());
    require_success(made != nullptr);
  }
  const int error_number = spawn(launch, scratch_folder_, far_end.get(), process_);
  if (error_number != 0) ::rmdir(scratch_folder_.c_str());
  require_success(error_number == 0, error_number);
  watched_ = process_;
}

Child::~Child() {
  ::kill(-process_, SIGKILL);
  while (::waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
  std::error_code ignored;
  if (!scratch_folder_.empty()) std::filesystem::remove_all(scratch_folder_, ignored);
}

void Child::allow(double processor_seconds, double idle_seconds) {
  processor_allowed_ = processor_seconds;
  idle_left_ = idle_seconds;
  processor_at_start_.reset();
  bytes_left_ = kExchangeBytes;
  started_ = charged_ = Clock::now();
}

void Child::charge_budget() {
  if (controls_.stop_requested()) throw Error(Error::Kind::interrupted, "run.interrupted");
  const Clock::time_point now = Clock::now();
  if (now - charged_ < kSamplePeriod) return;
  charged_ = now;
  const Activity activity = activity_of(watched_);
  if (!processor_at_start_) processor_at_start_ = activity.processor_seconds;
  // One period and not the time gone by, which is long if this process was the one held up.
  if (!activity.wants_processor) idle_left_ -= std::chrono::duration<double>(kSamplePeriod).count();
  if (idle_left_ < 0 || activity.processor_seconds - *processor_at_start_ > processor_allowed_ ||
      now - started_ > kLongestExchange) {
    throw Silence{"time"};
  }
}

void Child::wait_for(short event) {
  pollfd watch{socket_.get(), event, 0};
  do {
    charge_budget();
  } while (::poll(&watch, 1, static_cast<int>(kSamplePeriod.count())) <= 0);
}

void Child::send(const Json& request) {
  const std::string line = json_line(request) + "\n";
  for (std::string_view rest = line; !rest.empty();) {
    wait_for(POLLOUT);
    const ssize_t sent =
        ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return;  // `receive` will say why.
    rest.remove_prefix(std::max<ssize_t>(sent, 0));
  }
}

std::string Child::next_line() {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    wait_for(POLLIN);
    std::array<char, 1 << 14> chunk{};
    const ssize_t got = ::read(socket_.get(), chunk.data(), chunk.size());
    if (got <= 0) throw Silence{"crashed"};
    if (static_cast<std::size_t>(got) > bytes_left_) throw Silence{"flood"};
    bytes_left_ -= got;
    unread_.append(chunk.data(), got);
    end = unread_.find('\n', unread_.size() - got);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

Json Child::receive() {
  std::string line = next_line();
  for (; !line.starts_with(marker_); line = next_line()) {
    if (has_replied_) continue;
    const bool tells_of_sandbox = std::sscanf(line.c_str(), " \"child-pid\": %d", &watched_) == 1;
    if (!tells_of_sandbox && line.find_first_of(" {}") != 0 && !line.empty()) complaint_ = line;
  }
  has_replied_ = true;
  Json reply = parse_reply(std::string_view(line).substr(marker_.size()));
  if (!reply.is_object()) throw Silence{"crashed"};
  return reply;
}

}  // namespace motus::teach
