#include "grader/sandbox.hpp"

#ifndef MOTUS_NO_SANDBOX
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <filesystem>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>

#include "motus/error.hpp"
#include "motus/teach/grader/python_code.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

constexpr const char* kScratchFolder = "/eleve";
constexpr int kOldestPythonMinor = 8;

struct Answer {
  Json reply;  // Null if none came.
  std::string complaint;
  bool found = true;
};

Answer try_program(const Launch& launch, const Controls& controls) {
  constexpr double kStartSeconds = 30;
  try {
    Child child(launch, controls);
    try {
      child.allow(kStartSeconds, kStartSeconds);
      child.send({{"marker", child.marker()}});
      return {child.receive(), ""};
    } catch (const Child::Silence& silence) {
      return {nullptr, child.complaint().empty() ? silence.outcome : child.complaint()};
    }
  } catch (const std::system_error& error) {
    return {nullptr, error.what(), error.code() != std::errc::no_such_file_or_directory};
  }
}

Json locate_python(const Controls& controls) {
  // -I, or a pupil's json.py in the current folder would run here, outside the sandbox.
  const Answer answer = try_program({{"python3", "-I", "-c", locator_program()}}, controls);
  if (!answer.found) throw Error("grade.no_python");
  if (answer.reply.is_null()) throw Error("grade.broken_python", answer.complaint);
  const int minor = answer.reply.at("version").at(1);
  if (minor < kOldestPythonMinor) throw Error("grade.old_python", minor, kOldestPythonMinor);
  return answer.reply;
}

// Each reads a program, and closes its descriptor. The first also proves that the sandbox has the
// interpreter, its standard library and a compiled module of it.
constexpr const char* kCompile = R"(import marshal, sys, unicodedata
code = marshal.dumps(compile(open(3, "rb").read(), "<string>", "exec")).hex()
print(sys.stdin.readline().split('"')[3] + '{"code": "%s"}' % code, flush=True))";
constexpr const char* kRunCompiled = "import marshal; exec(marshal.loads(open(3, 'rb').read()))";
// A module at a time, which takes a third less than compiling them as one.
constexpr const char* kRunSource = R"(from __future__ import annotations
for _module in open(3, "rb").read().split(b"\f"): exec(_module))";

Launch with_program(Launch launch, const char* reader, std::string program) {
  launch.arguments.emplace_back(reader);
  launch.program = std::move(program);
  return launch;
}

#ifdef MOTUS_NO_SANDBOX

// Bubblewrap alone would not bound a pupil's processes or memory, so it is not offered.
std::string compile_filter() { throw Error("grade.sandbox_not_built"); }

#else

// One process only, so that its limits are those of the whole sandbox: RLIMIT_NPROC does not hold
// root. The other calls take memory that no limit counts, or reach past the namespaces.
std::string compile_filter() {
  const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                 seccomp_release);
  int failure = 0;
  const auto deny = [&](const char* call, int error_number, const scmp_arg_cmp* only_if = nullptr) {
    failure |= seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(error_number),
                                      seccomp_syscall_resolve_name(call), only_if ? 1 : 0, only_if);
  };
  for (const char* call : {"fork", "vfork", "unshare", "socket", "memfd_create", "shmget", "msgget",
                           "semget", "io_uring_setup", "add_key", "keyctl", "request_key"}) {
    deny(call, EPERM);
  }
  const scmp_arg_cmp no_thread{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0};
  deny("clone", EPERM, &no_thread);
  deny("clone3", ENOSYS);  // Its flags cannot be filtered; the C library falls back on clone.

  const Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
  failure |= seccomp_export_bpf(filter.get(), file.get());
  std::string program(1 << 12, '\0');
  const ssize_t size = ::pread(file.get(), program.data(), program.size(), 0);
  if (failure != 0 || size <= 0) throw Error("grade.no_sandbox", "seccomp");
  program.resize(size);
  return program;
}

#endif

// Ubuntu lets bubblewrap make its namespaces, then refuses it the first right that it needs there.
bool is_stopped_by_apparmor(const std::string& complaint) {
  return complaint.find("Failed RTM_NEWADDR") != std::string::npos ||
         complaint.find("setting up uid map: Permission denied") != std::string::npos;
}

bool lies_in(const std::string& path, const std::string& folder) {
  return path.starts_with(folder + "/");
}

// Only the interpreter and its libraries, since its prefix may be the teacher's home.
std::vector<std::string> visible_paths(const Json& python) {
  std::vector<std::string> paths{
      "/usr",       "/lib",
      "/lib64",     "/etc/ld.so.cache",
      "/nix/store", "/etc/alternatives"};  // Through which Debian's numpy finds BLAS.
  for (const std::string prefix : python.at("prefixes")) {
    if (prefix == "/usr") continue;
    paths.push_back(prefix + "/lib");
    paths.push_back(prefix + "/lib64");
  }
  for (const std::string folder : python.at("packages")) paths.push_back(folder);
  paths.push_back(python.at("executable"));
  return paths;
}

std::vector<std::string> mount_options(const Json& python, const Strings& hidden,
                                       std::size_t data_bytes) {
  // Sorted, so that a folder is mounted before what lies in it.
  std::map<std::string, bool> shown;
  const std::vector<std::string> visible = visible_paths(python);
  for (const std::string& path : visible) shown[path] = true;
  for (const std::string& folder : hidden) {
    std::error_code missing;
    const std::string path = std::filesystem::canonical(folder, missing);
    if (std::ranges::any_of(visible, [&](const auto& parent) { return lies_in(path, parent); })) {
      shown.emplace(path, false);
    }
  }
  std::vector<std::string> options{"--dev", "/dev"};
  std::vector<std::string> sealing{"--remount-ro", "/dev", "--remount-ro", "/"};
  for (const auto& [path, is_shown] : shown) {
    if (is_shown) {
      options.insert(options.end(), {"--ro-bind-try", path, path});
    } else {
      options.insert(options.end(), {"--tmpfs", path});
      sealing.insert(sealing.end(), {"--remount-ro", path});
    }
  }
  options.insert(options.end(), {"--size", std::to_string(kScratchBytes + data_bytes), "--tmpfs",
                                 kScratchFolder, "--chdir", kScratchFolder});
  options.insert(options.end(), sealing.begin(), sealing.end());
  return options;
}

}  // namespace

Sandbox::Sandbox(const GradeOptions& settings, std::size_t data_bytes, const std::string& runner,
                 const Controls& controls) {
  const Json python = locate_python(controls);
  packages_ = python.at("packages");
  const std::vector<std::string> prefixes = python.at("prefixes");
  launch_.environment = {"PYTHONHOME=" + prefixes.at(0) + ":" + prefixes.at(1),
                         "PYTHONUTF8=1",
                         "PYTHONHASHSEED=0",
                         "OPENBLAS_NUM_THREADS=1",
                         "MALLOC_ARENA_MAX=1",
                         "HOME=.",
                         "TMPDIR=."};
  launch_.in_scratch_folder = !settings.isolated;
  std::vector<std::string>& words = launch_.arguments;
  if (settings.isolated) {
    launch_.system_call_filter = compile_filter();
    words = {"bwrap",
             "--unshare-all",
             "--die-with-parent",
             "--new-session",
             "--as-pid-1",
             "--cap-drop",
             "ALL",
             "--seccomp",
             std::to_string(Launch::kFilterDescriptor),
             "--info-fd",
             std::to_string(Launch::kFilterDescriptor + 1)};
    const std::vector<std::string> mounts = mount_options(python, settings.hidden, data_bytes);
    words.insert(words.end(), mounts.begin(), mounts.end());
  }
  words.insert(words.end(), {python.at("executable").get<std::string>(), "-S", "-B", "-c"});

  const Answer answer = try_program(with_program(launch_, kCompile, runner), controls);
  if (!answer.reply.is_null()) {
    runner_ = with_program(launch_, kRunCompiled,
                           boost::algorithm::unhex(answer.reply.at("code").get<std::string>()));
    return;
  }
  if (!settings.isolated) throw Error("grade.broken_python", answer.complaint);
  if (!answer.found) throw Error("grade.no_bubblewrap");
  if (is_stopped_by_apparmor(answer.complaint)) throw Error("grade.apparmor", answer.complaint);
  throw Error("grade.no_sandbox", answer.complaint);
}

Launch Sandbox::launch(const std::string& program) const {
  return with_program(launch_, kRunSource, program);
}

}  // namespace motus::teach
