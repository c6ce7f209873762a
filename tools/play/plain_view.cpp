#include <map>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/review_text.hpp"
#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "motus/definition.hpp"
#include "motus/dialogue.hpp"
#include "motus/hints.hpp"
#include "motus/round_text.hpp"
#include "motus/text.hpp"
#include "play/view.hpp"

namespace motus::tools {
namespace {

enum class Request { list, hint, count, why, give_up, review, details };

// No guess of any game starts with a question mark. Both languages' names always work.
std::optional<Request> request_of(std::string_view line) {
  static const std::map<std::string, Request> kNames{
      {"?", Request::list},          {"?HELP", Request::list},       {"?AIDE", Request::list},
      {"?HINT", Request::hint},      {"?INDICE", Request::hint},     {"?COUNT", Request::count},
      {"?RESTE", Request::count},    {"?WHY", Request::why},         {"?POURQUOI", Request::why},
      {"?GIVEUP", Request::give_up}, {"?ABANDON", Request::give_up}, {"?REVIEW", Request::review},
      {"?ANALYSE", Request::review}, {"?DETAILS", Request::details}};
  const auto found = kNames.find(fold(trim(line)));
  return found == kNames.end() ? std::nullopt : std::optional(found->second);
}

class PlainView : public View {
 public:
  PlainView(PlayerConsole& console, bool spoken, Language of_words)
      : console_(console), spoken_(spoken), of_words_(of_words) {
    // Not on standard output, which holds the assignment's lines and no others.
    if (is_terminal(Stream::input)) note(tr("plain.tip"));
  }

  void play(MotusRound& round, const RoundContext& context) override {
    const auto intercept = [&](std::string_view line) {
      const std::optional<Request> request = request_of(line);
      if (request) answer(*request, round);
      if (request == Request::hint || request == Request::give_up) context.on_change();
      return request.has_value();
    };
    converse(round, console_, {intercept, context.on_change, spoken_});
    offer_definition(round, round.alphabet().spell(round.target()), round.alphabet());
  }

  void play(SimpleRound& round) override {
    converse(round, console_, giving_up_only(round));
    offer_definition(round, round.secret(), round.alphabet());
  }

  void play(HangmanRound& round) override {
    converse(round, console_, giving_up_only(round));
    offer_definition(round, round.word(), round.alphabet());
  }

  bool play_again(const MotusRound& round, std::int64_t total) override {
    say_score(round, total, console_);
    return console_.confirm(tr("play.ask_again"), [&](std::string_view line) {
      const std::optional<Request> request = request_of(line);
      if (request != Request::review && request != Request::details) return false;
      answer_review(round, request == Request::details);
      return true;
    });
  }

  // The assignment's hangman is one game.
  bool play_again(const HangmanRound& /*round*/) override { return false; }

  void close() override {}

 private:
  // As the tip is: for a person only, and not among the assignment's lines.
  void offer_definition(const Round& round, std::string_view word, const Alphabet& alphabet) const {
    if (!round.over() || !is_terminal(Stream::input)) return;
    const std::string url = definition_url(word, of_words_, alphabet);
    if (!url.empty()) note(tr("round.definition", url));
  }

  void answer(Request request, MotusRound& round) {
    switch (request) {
      case Request::list:
        console_.say("plain.motus_commands");
        console_.say("plain.give_up_command");
        [[fallthrough]];
      case Request::review:
      case Request::details: console_.say("review.command"); break;
      case Request::hint:
        console_.write_line(hint_line(round, TerminalControls({}).get(), language()));
        break;
      case Request::count: console_.write_line(words_left_line(round, language())); break;
      case Request::why: explain_last_row(round); break;
      case Request::give_up: round.give_up(); break;
    }
  }

  void answer_review(const MotusRound& round, bool details) {
    if (round.rows().empty()) {
      console_.say("assist.no_row");
    } else {
      print(review_text(review_of(round, TerminalControls({}).get()), terminal_width(),
                        {details, spoken_}));
    }
  }

  void explain_last_row(const MotusRound& round) {
    if (round.rows().empty()) {
      console_.say("assist.no_row");
      return;
    }
    for (const std::string& line :
         explanation_lines(round.rows().back(), language(), round.alphabet())) {
      console_.write_line(line);
    }
  }

  DialogueExtras giving_up_only(Round& round) {
    const auto intercept = [this, &round](std::string_view line) {
      const std::optional<Request> request = request_of(line);
      if (request == Request::give_up) {
        round.give_up();
      } else if (request) {
        console_.say("plain.give_up_command");
      }
      return request.has_value();
    };
    return {intercept, {}, spoken_};
  }

  PlayerConsole& console_;
  bool spoken_;
  Language of_words_;
};

}  // namespace

std::unique_ptr<View> make_plain_view(PlayerConsole& console, bool spoken, Language of_words) {
  return std::make_unique<PlainView>(console, spoken, of_words);
}

}  // namespace motus::tools
