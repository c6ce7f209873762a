#include "play/sessions.hpp"

#include <algorithm>
#include <set>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "motus/random.hpp"
#include "motus/report.hpp"
#include "motus/text.hpp"
#include "play/high_scores.hpp"
#include "play/options.hpp"
#include "play/storage.hpp"
#include "play/view.hpp"

namespace motus::tools {
namespace {

std::vector<std::vector<Word>> motus_targets(const Arguments& arguments, const Lexicon& lexicon,
                                             Lengths lengths, std::uint64_t seed) {
  if (const std::optional<std::string> text = arguments.text("target")) {
    const Word target = lexicon.alphabet().word(trim(*text));
    require_target_length(arguments, target.size());
    return {{target}};
  }
  return words_to_draw(lexicon, lengths, seed);
}

std::optional<std::string> ask_secret_word(const Arguments& arguments, PlayerConsole& console) {
  while (std::optional<std::string> typed = console.ask_secret(tr("simple.ask_secret"))) {
    if (alphabet_of(arguments, *typed).parse(trim(*typed))) return typed;
    console.say("simple.bad_secret", kMinLength, kMaxLength);
  }
  return std::nullopt;
}

struct HangmanWords {
  std::vector<std::string> words;
  Alphabet alphabet;

  int letters_of(std::string_view word) const {
    return static_cast<int>(letters_in(word, alphabet).size());
  }
};

HangmanWords listed_hangman_words(const Arguments& arguments, const std::string& path) {
  const ListReading reading = noted_list_of(arguments, path, {.keep_compounds = true});
  HangmanWords listed{reading.alphabet.spell(reading.list.words), reading.alphabet};
  for (const std::string& codes : reading.compounds)
    listed.words.push_back(listed.alphabet.spell(codes));
  return listed;
}

void keep_length(HangmanWords& listed, Lengths asked) {
  std::set<int> lengths;
  for (const std::string& word : listed.words) lengths.insert(listed.letters_of(word));
  std::erase_if(listed.words,
                [&](const auto& word) { return !asked.holds(listed.letters_of(word)); });
  if (!listed.words.empty()) return;
  std::vector<std::string> held;
  held.reserve(lengths.size());
  for (const int letters : lengths) held.push_back(std::to_string(letters));
  throw Error("list.no_length", asked.str(), held);
}

HangmanWords hangman_targets(const Arguments& arguments) {
  if (const std::optional<std::string> text = arguments.text("target")) {
    // With the symbols of that one word, the keyboard would give it away.
    if (arguments.text("alphabet") == "auto")
      throw Error("option.conflict", "target", "alphabet auto");
    const Alphabet alphabet = alphabet_of(arguments);
    HangmanWords one{{HangmanRound(*text, kHangmanMisses, alphabet).word()}, alphabet};
    require_target_length(arguments, one.letters_of(one.words.front()));
    return one;
  }
  const auto path = arguments.has("dict") ? arguments.text("dict") : arguments.text("targets");
  HangmanWords listed = path ? listed_hangman_words(arguments, *path)
                             : HangmanWords{hangman_lexicon(), lexicon_of(arguments).alphabet()};
  if (const std::optional<Lengths> lengths = lengths_of(arguments)) keep_length(listed, *lengths);
  return listed;
}

}  // namespace

int play_motus(const Arguments& arguments) {
  check_stored_files(arguments);
  const Lexicon lexicon = lexicon_of(arguments);
  const Difficulty difficulty = difficulty_of(arguments, lexicon);
  const std::uint64_t seed = seed_of(arguments);
  std::vector<std::vector<Word>> groups =
      motus_targets(arguments, lexicon, difficulty.lengths, seed);
  if (arguments.has("target")) {
    const std::string warning =
        language_warning(groups.front(), lexicon, difficulty.settings.rules, language());
    if (!warning.empty()) note(warning);
  }
  const int longest = groups.back().front().size();
  Deck<Word> deck(std::move(groups), seed);
  take_keys_back_from_lists(arguments);

  PlayerConsole console;
  MotusRound round(lexicon, difficulty.settings, deck.draw());
  const auto view =
      open_view(arguments, {longest, round.settings().tries}, round.alphabet(), console);
  std::int64_t total = 0;
  int finished = 0;
  while (true) {
    view->play(round, {tr("play.round_label", finished + 1, total), [] {}});
    if (!round.over()) break;
    ++finished;
    total += round.score();
    if (!view->play_again(round, total)) break;
    round = MotusRound(lexicon, difficulty.settings, deck.draw());
  }
  view->close();
  if (finished > 0) offer_to_save(total, arguments, console);
  return kExitDone;
}

int play_simple(const Arguments& arguments) {
  const std::optional<int> tries = arguments.integer("tries");
  PlayerConsole console;
  const auto secret =
      arguments.has("target") ? arguments.text("target") : ask_secret_word(arguments, console);
  if (!secret) return kExitDone;
  SimpleRound round(*secret, arguments.has("carry"), tries, alphabet_of(arguments, *secret));
  const auto view =
      open_view(arguments, {round.key().length, round.tries()}, round.alphabet(), console);
  view->play(round);
  view->close();
  return kExitDone;
}

int play_hangman(const Arguments& arguments) {
  const int misses = arguments.integer("tries").value_or(kHangmanMisses);
  const auto [words, alphabet] = hangman_targets(arguments);
  Deck<std::string> deck({words}, seed_of(arguments));
  take_keys_back_from_lists(arguments);

  PlayerConsole console;
  HangmanRound round(deck.draw(), misses, alphabet);
  const auto view = open_view(arguments, shape_of(round), alphabet, console);
  view->play(round);
  while (round.over() && !arguments.has("target") && view->play_again(round)) {
    round = HangmanRound(deck.draw(), misses, alphabet);
    view->play(round);
  }
  view->close();
  return kExitDone;
}

int show_best_scores(const Arguments& arguments) {
  check_scores_option(arguments);
  const std::string path = scores_path(arguments);
  const ScoreTable table = read_scores(path);
  print_best_ten(table, path);
  if (table.scores.empty()) print_line(tr("scores.none", path));
  return kExitDone;
}

}  // namespace motus::tools
