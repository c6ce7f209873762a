#include <utility>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/review_text.hpp"
#include "cli/terminal.hpp"
#include "motus/characters.hpp"
#include "motus/definition.hpp"
#include "motus/hints.hpp"
#include "motus/round_text.hpp"
#include "play/screen/drawing.hpp"
#include "play/screen/layout.hpp"
#include "play/screen/scenes.hpp"
#include "play/screen/thinking.hpp"
#include "play/view.hpp"

namespace motus::tools {
namespace {

constexpr int kRevealMilliseconds = 110;

std::string text_of(Key key) {
  std::string text;
  if (key.kind == Key::Kind::character) append_utf8(text, key.character);
  return text;
}

class ScreenView : public View {
 public:
  ScreenView(std::unique_ptr<Window> window, bool qwerty, Language of_words)
      : window_(std::move(window)), qwerty_(qwerty), of_words_(of_words) {}

  void play(MotusRound& round, const RoundContext& context) override {
    begin_round(opening_line(round.key(), language(), round.alphabet()), round.alphabet());
    const auto scene = [&] {
      Scene shown = scene_of(round);
      shown.label = context.label;
      if (round.settings().hard_mode != HardMode::off)
        shown.label = tr("screen.hard_label", shown.label);
      if (round.hinted()) shown.label = tr("screen.hinted_label", shown.label);
      return shown;
    };
    fill_rows(round, scene, context.on_change, [&](char32_t key, const Scene& shown) {
      if (is_shortcut(key, '?')) explain_last_row(round.rows());
      if (is_shortcut(key, '=')) message_ = words_left_line(round, language());
      if (is_shortcut(key, '!') && give_hint(round, shown)) context.on_change();
    });
    if (!round.over()) return;
    std::vector<std::string> grid;
    for (const Row& row : round.rows()) grid.push_back(tiles(row, alphabet_));
    end_round(scene(), closing_line(round, language()), alphabet_.spell(round.target()));
    recap_.insert(recap_.begin(), grid.begin(), grid.end());
    finished_round_ = round;
  }

  void play(SimpleRound& round) override {
    begin_round(opening_line(round, language()), round.alphabet());
    fill_rows(round, [&] { return scene_of(round); }, [] {}, [](char32_t, const Scene&) {});
    if (round.over()) end_round(scene_of(round), closing_line(round, language()), round.secret());
  }

  void play(HangmanRound& round) override {
    begin_round(tr("screen.hangman_opening"), round.alphabet());
    while (!round.over()) {
      const Key key = key_for(scene_of(round));
      if (key.kind == Key::Kind::leave) return;
      if (key.kind == Key::Kind::escape) offer_to_give_up(round, scene_of(round));
      if (is_shortcut(key.character, '=')) {
        if (!ask_whole_word(round)) return;
      } else if (key.kind == Key::Kind::character) {
        message_ = answer_line(round.play(text_of(key)), language());
      }
    }
    end_round(scene_of(round), closing_line(round, language()), round.word());
  }

  bool play_again(const MotusRound& round, std::int64_t total) override {
    recap_.push_back(score_line(round, language()));
    recap_.push_back(tr("round.total", total));
    finished_->label = recap_.back();
    message_ += "  " + score_line(round, language());
    return ask_for_another();
  }

  bool play_again(const HangmanRound& /*round*/) override { return ask_for_another(); }

  void close() override {
    if (finished_) {
      finished_->question = tr("screen.press_enter");
      Key::Kind kind = Key::Kind::character;
      while (kind != Key::Kind::enter && kind != Key::Kind::escape && kind != Key::Kind::leave) {
        kind = key_after_round().kind;
      }
    }
    window_.reset();
    for (const std::string& line : recap_) print_line(line);
  }

 private:
  void draw(Scene scene) {
    scene.qwerty = qwerty_;
    scene.message = message_;
    draw_scene(*window_, scene);
  }

  Key key_for(const Scene& scene) {
    while (true) {
      draw(scene);
      if (const Key key = window_->next_key(); key.kind != Key::Kind::redraw) return key;
    }
  }

  bool is_shortcut(char32_t key, char usual) const {
    return key == static_cast<char32_t>(shortcut_key(usual, alphabet_));
  }

  void begin_round(std::string opening, const Alphabet& alphabet) {
    alphabet_ = alphabet;
    message_ = std::move(opening);
    finished_.reset();
    finished_round_.reset();
  }

  void end_round(Scene scene, std::string closing, std::string_view word) {
    finished_ = std::move(scene);
    finished_->link = definition_url(word, of_words_, alphabet_);
    message_ = std::move(closing);
    recap_ = {message_};
    if (!finished_->link.empty()) recap_.push_back(tr("round.definition", finished_->link));
  }

  // False if the player cancels.
  bool think_over(Scene scene, const std::function<void(const Controls&)>& work) {
    scene.cursor.reset();
    scene.shortcuts = way_back();
    return think(*window_, work, [&](const std::string& progress) {
      scene.question = progress;
      draw(scene);
    });
  }

  bool give_hint(MotusRound& round, const Scene& scene) {
    // On a copy, so that a hint that is never shown leaves no mark.
    MotusRound hinted = round;
    std::string line;
    if (!think_over(scene, [&](const Controls& controls) {
          line = hint_line(hinted, controls, language());
        })) {
      return false;
    }
    round = std::move(hinted);
    message_ = std::move(line);
    return true;
  }

  void show_review() {
    Review review;
    const auto work = [&](const Controls& controls) {
      review = review_of(*finished_round_, controls);
    };
    if (!think_over(*finished_, work)) return;
    show_page(*window_, squares_of(review.rows.back().row, alphabet_), review_paragraphs(review));
  }

  // False if the player leaves the game.
  bool ask_whole_word(HangmanRound& round) {
    message_ = tr("screen.type_word");
    RowEditor editor = editor_for(round);
    while (true) {
      const Key key = key_for(scene_of(round, editor.text()));
      editor.press(key);
      if (key.kind == Key::Kind::leave) return false;
      if (key.kind == Key::Kind::escape) {
        message_ = tr("screen.hangman_opening");
        return true;
      }
      if (key.kind != Key::Kind::enter) continue;
      const HangmanRound::WordAnswer answer = round.play_word(editor.text());
      message_ = answer_line(answer, language());
      if (answer != HangmanRound::WordAnswer::other_length) return true;
    }
  }

  // Takes guesses until the round is over or the player leaves. `on_character` sees each one typed.
  template <class GridRound>
  void fill_rows(GridRound& round, const std::function<Scene()>& make_scene,
                 const std::function<void()>& on_change,
                 const std::function<void(char32_t, const Scene&)>& on_character) {
    RowEditor editor = editor_for(round);
    while (!round.over()) {
      Scene scene = make_scene();
      scene.rows[scene.current_row] = editor.squares();
      scene.cursor = editor.cursor();
      const Key key = key_for(scene);
      scene.cursor.reset();
      editor.press(key);
      if (key.kind == Key::Kind::leave) return;
      if (key.kind == Key::Kind::character) on_character(key.character, scene);
      if (key.kind == Key::Kind::backspace || key.kind == Key::Kind::clear) message_.clear();
      if (key.kind == Key::Kind::escape && offer_to_give_up(round, scene)) on_change();
      if (key.kind != Key::Kind::enter || editor.text().empty()) continue;
      if (round.repeats(editor.text())) {
        message_ = tr("round.repeated");
        continue;
      }
      if (const std::optional<Refusal> refusal = round.play(editor.text())) {
        message_ = describe(*refusal, round.key(), language(), alphabet_);
        continue;
      }
      on_change();
      message_.clear();
      reveal(scene, make_scene().rows[scene.current_row]);
      editor = editor_for(round);
    }
  }

  // One tile after the other, as on television. A key cuts it short, and is not lost.
  void reveal(Scene scene, const SquareRow& answered) {
    for (std::size_t i = 0; i < answered.size(); ++i) {
      scene.rows[scene.current_row][i] = answered[i];
      draw(scene);
      if (window_->key_within(kRevealMilliseconds)) return;
    }
  }

  bool offer_to_give_up(Round& round, Scene scene) {
    scene.question = tr("screen.ask_give_up");
    scene.shortcuts.clear();
    if (yes_or_no(text_of(key_for(scene))) == true) round.give_up();
    return round.over();
  }

  void explain_last_row(const std::vector<Row>& rows) {
    if (rows.empty()) {
      message_ = tr("assist.no_row");
    } else {
      show_page(*window_, squares_of(rows.back(), alphabet_),
                explanation_lines(rows.back(), language(), alphabet_));
    }
  }

  // The keys that look back on a finished round are dealt with here.
  Key key_after_round() {
    const Key key = key_for(*finished_);
    if (!finished_round_ || finished_round_->rows().empty()) return key;
    if (is_shortcut(key.character, '?')) explain_last_row(finished_round_->rows());
    if (is_shortcut(key.character, '=')) show_review();
    return key;
  }

  bool ask_for_another() {
    finished_->question = tr("play.ask_again");
    std::optional<bool> answer;
    while (!answer) {
      const Key key = key_after_round();
      const bool leaves = key.kind == Key::Kind::escape || key.kind == Key::Kind::leave;
      answer = leaves ? false : yes_or_no(text_of(key));
    }
    finished_.reset();
    return *answer;
  }

  std::unique_ptr<Window> window_;
  bool qwerty_;
  Language of_words_;
  Alphabet alphabet_;  // Of the round in hand.
  std::string message_;
  std::optional<Scene> finished_;             // A round that is over, until the player moves on.
  std::optional<MotusRound> finished_round_;  // The same, in the game that has verdicts.
  std::vector<std::string> recap_;  // What stays in the terminal after the screen has gone.
};

}  // namespace

std::unique_ptr<View> make_screen_view(BoardShape shape, bool qwerty, Language of_words) {
  if (!fit_layout(Window::terminal_size(), shape, true, false)) return nullptr;
  std::unique_ptr<Window> window = Window::open();
  if (!window) return nullptr;
  return std::make_unique<ScreenView>(std::move(window), qwerty, of_words);
}

}  // namespace motus::tools
