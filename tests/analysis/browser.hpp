#pragma once

#include <sys/types.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "harness/workspace.hpp"
#include "support/files.hpp"

namespace motus::test {

/// A headless Chromium with one tab, driven through the DevTools protocol on a pipe.
class Browser {
 public:
  /// Skips the suite unless `chromium` is on the PATH.
  Browser();
  ~Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;

  /// Loads a file into a window `width` pixels wide.
  void open(const std::string& path, int width);

  nlohmann::json evaluate(const std::string& script);

  /// These act as a real keyboard does. `key` is Tab, Enter, ArrowRight or ArrowDown.
  void press(const std::string& key);
  void type(const std::string& text);

  /// Uncaught exceptions, blocked resources and the like, so far.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  nlohmann::json call(const std::string& method, const nlohmann::json& parameters);
  nlohmann::json next_message();

  Workspace profile_;
  Descriptor channel_;
  pid_t process_ = -1;
  std::string received_;
  std::string session_;
  int calls_ = 0;
  bool loaded_ = false;
  std::vector<std::string> problems_;
};

}  // namespace motus::test
