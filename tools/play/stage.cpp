#include "play/stage.hpp"

#include "common/terminal.hpp"

namespace motus::tools {

std::unique_ptr<Stage> open_stage(const Arguments& arguments, BoardShape shape,
                                  PlayerConsole& console) {
  const bool spoken = arguments.has("screen-reader");
  if (!spoken && !arguments.has("plain") && is_terminal(Stream::input) &&
      is_capable_terminal(Stream::output)) {
    if (auto stage = make_screen_stage(shape, arguments.text("keyboard") == "qwerty")) return stage;
  }
  return make_plain_stage(console, spoken);
}

}  // namespace motus::tools
