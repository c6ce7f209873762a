#include "play/screen/row_editor.hpp"

#include <utility>

#include "motus/characters.hpp"

namespace motus::tools {

RowEditor::RowEditor(std::string known, bool first_given, Alphabet alphabet)
    : known_(std::move(known)), first_given_(first_given), alphabet_(std::move(alphabet)) {}

void RowEditor::add(char letter) {
  if (typed_.empty() && first_given_ && letter != known_.front()) typed_ += known_.front();
  if (typed_.size() < known_.size()) typed_ += letter;
}

void RowEditor::press(Key key) {
  if (key.kind == Key::Kind::clear) typed_.clear();
  if (key.kind == Key::Kind::backspace && !typed_.empty()) typed_.pop_back();
  if (key.kind != Key::Kind::character) return;
  std::string pressed;
  append_utf8(pressed, key.character);
  for (const char letter : alphabet_.encode(pressed)) {
    const bool takes_known = (letter == ' ' || letter == '.') && cursor();
    if (takes_known && known_[typed_.size()] != '\0') add(known_[typed_.size()]);
    if (alphabet_.has(letter)) add(letter);
  }
}

SquareRow RowEditor::squares() const {
  SquareRow row;
  for (std::size_t i = 0; i < known_.size(); ++i) {
    if (i < typed_.size()) {
      row.push_back({alphabet_.spell(typed_[i]), Face::typed});
    } else if (i == 0 && first_given_) {
      row.push_back({alphabet_.spell(known_[i]), Face::typed});
    } else {
      row.push_back({known_[i] == '\0' ? "." : alphabet_.spell(known_[i]), Face::hinted});
    }
  }
  return row;
}

std::optional<int> RowEditor::cursor() const {
  if (typed_.size() == known_.size()) return std::nullopt;
  return static_cast<int>(typed_.size());
}

}  // namespace motus::tools
