#include "play/screen/row_editor.hpp"

#include <utility>

#include "motus/characters.hpp"

namespace motus::tools {

RowEditor::RowEditor(std::string known, bool first_given, Alphabet alphabet)
    : known_(std::move(known)), first_given_(first_given), alphabet_(std::move(alphabet)) {}

// A whole word stands as it was typed, even with another first letter, so that its refusal names
// the true cause.
std::string RowEditor::row() const {
  const bool lacks_first = first_given_ && !keys_.empty() && keys_.front() != known_.front();
  return lacks_first && keys_.size() < known_.size() ? known_.front() + keys_ : keys_;
}

void RowEditor::add(char letter) {
  if (keys_.size() < known_.size()) keys_ += letter;
}

void RowEditor::press(Key key) {
  if (key.kind == Key::Kind::clear) keys_.clear();
  if (key.kind == Key::Kind::backspace && !keys_.empty()) keys_.pop_back();
  if (key.kind != Key::Kind::character) return;
  std::string pressed;
  append_utf8(pressed, key.character);
  for (const char letter : alphabet_.encode(pressed)) {
    const bool takes_known = (letter == ' ' || letter == '.') && cursor();
    if (takes_known && known_[row().size()] != '\0') add(known_[row().size()]);
    if (alphabet_.has(letter)) add(letter);
  }
}

SquareRow RowEditor::squares() const {
  const std::string typed = row();
  SquareRow shown;
  for (std::size_t i = 0; i < known_.size(); ++i) {
    if (i < typed.size()) {
      shown.push_back({alphabet_.spell(typed[i]), Face::typed});
    } else if (i == 0 && first_given_) {
      shown.push_back({alphabet_.spell(known_[i]), Face::typed});
    } else {
      shown.push_back({known_[i] == '\0' ? "." : alphabet_.spell(known_[i]), Face::hinted});
    }
  }
  return shown;
}

std::optional<int> RowEditor::cursor() const {
  if (row().size() == known_.size()) return std::nullopt;
  return static_cast<int>(row().size());
}

}  // namespace motus::tools
