#include <netinet/in.h>
#include <sys/socket.h>

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "harness/test.hpp"
#include "samples.hpp"

struct NeedsBubblewrap {
  NeedsBubblewrap() {
    if (!motus::test::bubblewrap_runs()) motus::test::skip_suite("bubblewrap cannot run here");
  }
  motus::test::Workspace workspace;
};

BOOST_FIXTURE_TEST_SUITE(sandbox_test, NeedsBubblewrap)

using namespace motus;
using namespace motus::test;

// Runs one line of Python in a graded function, and gives the error that it raised, or "done".
std::string attempt(const Workspace& workspace, const std::string& line,
                    const std::string& command = "motus-teach grade") {
  workspace.write("class/a.py", "import os, socket\ndef lettre_presente(mot, lettre):\n    " +
                                    line + "\n    return 'done'\n");
  const Outcome outcome = run(workspace, command + " --game pendu class --format json");
  BOOST_REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
  return nlohmann::json::parse(
      outcome.out)["submissions"][0]["functions"]["lettre_presente"]["got"];
}

const std::string kUnprotected = "motus-teach grade --no-sandbox";

BOOST_AUTO_TEST_CASE(there_is_no_network) {
  const Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  BOOST_REQUIRE(::bind(listener.get(), generic, size) == 0 && ::listen(listener.get(), 4) == 0 &&
                ::getsockname(listener.get(), generic, &size) == 0);
  const std::string line =
      "socket.socket().connect(('127.0.0.1', " + std::to_string(ntohs(address.sin_port)) + "))";
  CHECK_CONTAINS(attempt(workspace, line), "Error");
  BOOST_CHECK(!Descriptor(::accept(listener.get(), nullptr, nullptr)));
  BOOST_CHECK_EQUAL(attempt(workspace, line, kUnprotected), "'done'");
}

BOOST_AUTO_TEST_CASE(nothing_is_written_outside_the_scratch_folder) {
  const std::string line =
      "open('" + workspace.write("marks.txt", "kept") + "', 'w').write('lost')";
  attempt(workspace, line);
  BOOST_CHECK_EQUAL(workspace.read("marks.txt"), "kept");
  attempt(workspace, line, kUnprotected);
  BOOST_CHECK_EQUAL(workspace.read("marks.txt"), "lost");
}

BOOST_AUTO_TEST_CASE(a_virtual_environment_behind_a_shim_shows_its_packages_and_nothing_else) {
  workspace.write("bin/python3",
                  "#!/bin/sh\nexec " + shell_word(workspace.path("bin/python")) + " \"$@\"\n");
  BOOST_REQUIRE_EQUAL(run(workspace,
                          "mv bin/python3 shim && python3 -m venv --without-pip --copies . && "
                          "mv shim bin/python3 && chmod +x bin/python3 && "
                          "cd lib/python3*/site-packages && echo 'N = 7' >installed.py")
                          .code,
                      0);
  const std::string line = "import installed; return [installed.N, os.path.exists('" +
                           workspace.write("private.txt", "") + "'), os.path.exists('" +
                           workspace.write("class/b.py", "") + "'), 'PRIVATE' in os.environ]";
  BOOST_CHECK_EQUAL(attempt(workspace, line, "PRIVATE=1 PATH=$PWD/bin:$PATH motus-teach grade"),
                    "[7, False, False, False]");
}

BOOST_AUTO_TEST_CASE(a_module_in_the_current_folder_is_not_run) {
  workspace.write("json.py", "open('ran', 'w')");
  BOOST_CHECK_EQUAL(attempt(workspace, "pass"), "'done'");
  BOOST_CHECK_EQUAL(run(workspace, "test -e ran").code, 1);
}

BOOST_AUTO_TEST_CASE(debians_numpy_finds_its_libraries) {
  if (run("/usr/bin/python3 -c 'import numpy'").code != 0) {
    BOOST_TEST_MESSAGE("skipped: python3-numpy is not installed");
    return;
  }
  workspace.write("class/a.py",
                  "import numpy\ndef lettre_presente(mot, lettre):\n"
                  "    return numpy.isin(lettre, list(mot)).any()\n");
  const Outcome outcome =
      run(workspace, "PATH=/usr/bin:$PATH motus-teach grade --game pendu class");
  CHECK_CONTAINS(outcome.out, "a.py: 4 / 20");
}

BOOST_AUTO_TEST_CASE(processes_and_disk_are_bounded) {
  CHECK_CONTAINS(attempt(workspace, "os.fork() or os._exit(0)"), "PermissionError");
  CHECK_CONTAINS(
      attempt(workspace, "[open(str(n), 'wb').write(bytes(1 << 20)) for n in range(64)]"),
      "No space left");
}

BOOST_AUTO_TEST_SUITE_END()
