#pragma once

namespace motus::tools {

/// While one lives, a terminal on standard input does not show what is typed. Its echo is back on
/// Ctrl-C, and for as long as Ctrl-Z has the program stopped.
class HiddenInput {
 public:
  HiddenInput();
  ~HiddenInput();
  HiddenInput(const HiddenInput&) = delete;
  HiddenInput& operator=(const HiddenInput&) = delete;

 private:
  bool active_;
};

}  // namespace motus::tools
