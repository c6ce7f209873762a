#include "play/view.hpp"

#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "play/screen/scenes.hpp"

namespace motus::tools {

BoardShape shape_of(const HangmanRound& round) { return shape_of(scene_of(round)); }

std::unique_ptr<View> open_view(const Arguments& arguments, BoardShape shape,
                                const Alphabet& alphabet, PlayerConsole& console) {
  if (!alphabet.is_a_to_z()) arguments.refuse_with("keyboard", {"alphabet"});
  const bool spoken = arguments.has("screen-reader");
  const Language of_words =
      arguments.text("for") == "wordle" ? Language::english : Language::french;
  if (!spoken && !arguments.has("plain") && is_terminal(Stream::input) &&
      is_capable_terminal(Stream::output)) {
    const bool qwerty = arguments.text("keyboard") == "qwerty";
    if (auto view = make_screen_view(with_keyboard(shape, alphabet.keyboard()), qwerty, of_words))
      return view;
  }
  return make_plain_view(console, spoken, of_words);
}

}  // namespace motus::tools
