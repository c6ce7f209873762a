#include "browser.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <map>
#include <stdexcept>

#include "harness/process.hpp"
#include "harness/test.hpp"

namespace motus::test {

Browser::Browser() {
  if (run("command -v chromium").code != 0) skip_suite("chromium is not installed");
  // Chromium reads commands from descriptor 3 and answers on 4. As root it has no sandbox.
  const std::string command =
      shell_setting(profile_) +
      " && exec chromium --headless --disable-gpu --disable-quic --no-first-run"
      " --disable-background-networking --disable-component-update --disable-sync"
      " --user-data-dir=profile --remote-debugging-pipe" +
      (::geteuid() == 0 ? " --no-sandbox" : "") + " about:blank 3<&0 4<&0 </dev/null >log 2>&1";
  std::array<int, 2> ends{};
  BOOST_REQUIRE_EQUAL(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), 0);
  channel_ = Descriptor(ends[0]);
  {
    const Descriptor theirs(ends[1]);
    process_ = ::fork();
    if (process_ == 0) {
      ::dup2(theirs.get(), STDIN_FILENO);
      ::execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
      ::_exit(127);
    }
  }
  BOOST_REQUIRE_GT(process_, 0);
  const nlohmann::json tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"];
  for (const char* domain : {"Page.enable", "Runtime.enable", "Log.enable"}) {
    call(domain, nlohmann::json::object());
  }
}

// Chromium ends when its pipe closes.
Browser::~Browser() {
  channel_ = Descriptor();
  ::waitpid(process_, nullptr, 0);
}

void Browser::open(const std::string& path, int width) {
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
  loaded_ = false;
  call("Page.navigate", {{"url", "file://" + path}});
  while (!loaded_) next_message();
}

nlohmann::json Browser::evaluate(const std::string& script) {
  nlohmann::json answer =
      call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}});
  if (answer.contains("exceptionDetails")) throw std::runtime_error(answer.dump());
  return answer["result"]["value"];
}

void Browser::press(const std::string& key) {
  const std::map<std::string, int> codes{
      {"Tab", 9}, {"Enter", 13}, {"ArrowRight", 39}, {"ArrowDown", 40}};
  for (const char* stroke : {"keyDown", "keyUp"}) {
    call("Input.dispatchKeyEvent", {{"type", stroke},
                                    {"key", key},
                                    {"windowsVirtualKeyCode", codes.at(key)},
                                    {"text", key == "Enter" ? "\r" : ""}});
  }
}

void Browser::type(const std::string& text) { call("Input.insertText", {{"text", text}}); }

nlohmann::json Browser::call(const std::string& method, const nlohmann::json& parameters) {
  nlohmann::json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) request["sessionId"] = session_;
  const std::string bytes = request.dump() + '\0';
  // If this fails, so does the read, which says why.
  ::send(channel_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  for (;;) {
    nlohmann::json message = next_message();
    if (message["id"] != calls_) continue;
    if (message.contains("error")) throw std::runtime_error(message.dump());
    return message["result"];
  }
}

nlohmann::json Browser::next_message() {
  while (received_.find('\0') == std::string::npos) {
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(channel_.get(), buffer.data(), buffer.size());
    if (count <= 0) throw std::runtime_error("Chromium ended: " + profile_.read("log"));
    received_.append(buffer.data(), count);
  }
  const std::size_t end = received_.find('\0');
  nlohmann::json message = nlohmann::json::parse(received_.substr(0, end));
  received_.erase(0, end + 1);
  const std::string event = message.value("method", "");
  if (event.ends_with("loadEventFired")) loaded_ = true;
  if (event.ends_with("exceptionThrown") ||
      (event.ends_with("entryAdded") && message["params"]["entry"]["level"] == "error")) {
    problems_.push_back(message.dump());
  }
  return message;
}

}  // namespace motus::test
