#include "eval/hangman_report.hpp"

#include <algorithm>

#include "analysis/games.hpp"
#include "analysis/hangman.hpp"
#include "common/messages.hpp"
#include "common/shared_options.hpp"
#include "common/solver_options.hpp"
#include "common/table.hpp"
#include "common/terminal.hpp"
#include "eval/figures.hpp"
#include "eval/json_report.hpp"
#include "eval/report.hpp"
#include "game/hangman_round.hpp"
#include "solve/puzzle.hpp"
#include "support/parallel.hpp"

namespace motus::tools {
namespace {

// The cost in `statistics` is the misses.
struct Tally {
  Statistics statistics;
  std::int64_t letters = 0;
};

struct LengthResult {
  ClassKey key;
  std::vector<HangmanGame> games;
  Tally tally;

  std::string opener() const { return games.front().letters.substr(0, 1); }
};

struct HangmanResults {
  int fatal_miss;
  std::vector<LengthResult> lengths;
  Tally tally;
  std::optional<double> weighted_mean;
  std::vector<HangmanGame> hardest;
};

void add_up(HangmanResults& results) {
  std::vector<const HangmanGame*> all;
  for (LengthResult& length : results.lengths) {
    for (const HangmanGame& game : length.games) {
      for (Tally* tally : {&length.tally, &results.tally}) {
        add_game(tally->statistics, game.misses, results.fatal_miss - 1);
        tally->letters += std::ssize(game.letters);
      }
      all.push_back(&game);
    }
  }
  const auto last = all.begin() + std::min(all.size(), kHardestShown);
  std::partial_sort(all.begin(), last, all.end(), [](const HangmanGame* a, const HangmanGame* b) {
    return a->misses != b->misses ? a->misses > b->misses : a->target < b->target;
  });
  for (auto game = all.begin(); game != last; ++game) results.hardest.push_back(**game);
}

double weighted_misses(const HangmanResults& results, const Lexicon& lexicon) {
  std::vector<Word> targets;
  std::vector<double> misses;
  for (const LengthResult& length : results.lengths) {
    for (const HangmanGame& game : length.games) {
      targets.push_back(game.target);
      misses.push_back(game.misses);
    }
  }
  return weighted_mean(targets, misses, lexicon);
}

HangmanResults play_every_word(const Arguments& arguments) {
  const Settings settings = settings_of(arguments);
  Scope scope(arguments);
  if (!scope.lengths) scope.lengths = {kMinLength, kMaxLength};
  const Lexicon lexicon = lexicon_for(load_lexicon(arguments, settings.prior), settings);
  HangmanResults results{tries_of(arguments).value_or(kHangmanMisses)};
  for (const ClassKey key : scope.classes(lexicon, Rules::wordle)) results.lengths.push_back({key});
  parallel_in_order(results.lengths.size(), [&](std::size_t index) {
    LengthResult& length = results.lengths[index];
    length.games = play_hangman(lexicon, settings.prior, length.key.length);
  });
  add_up(results);
  if (settings.prior == Prior::frequency) results.weighted_mean = weighted_misses(results, lexicon);
  return results;
}

std::string spaced_letters(const HangmanGame& game) {
  std::string text;
  for (const char letter : game.letters) text += {letter, ' '};
  text.pop_back();
  return text;
}

void print_hangman_text(const HangmanResults& results) {
  const Statistics& all = results.tally.statistics;
  print_line(styled(tr("hangman.title", length_range(results.lengths.front().key.length,
                                                     results.lengths.back().key.length)),
                    Style::bold) +
             "\n");
  print_figures(all, results.weighted_mean, tr("hangman.total"),
                tr("hangman.failure_rule", results.fatal_miss));
  print_histogram(all, tr("hangman.misses"), 0, results.fatal_miss - 1);

  Table lengths({{tr("hangman.length")},
                 {tr("hangman.opener")},
                 {tr("eval.targets")},
                 {tr("hangman.misses")},
                 {tr("eval.mean")},
                 {tr("eval.worst")},
                 {tr("eval.failures")}});
  for (const LengthResult& length : results.lengths) {
    const Statistics& own = length.tally.statistics;
    lengths.add({std::to_string(length.key.length), length.opener(), std::to_string(own.targets),
                 std::to_string(own.total_guesses), decimal(own.mean(), 4),
                 std::to_string(own.worst), std::to_string(own.failures)});
  }
  Table hardest({{tr("eval.hardest"), Table::Align::left},
                 {tr("hangman.misses")},
                 {tr("hangman.letters"), Table::Align::left}});
  for (const HangmanGame& game : results.hardest) {
    hardest.add({game.target.str(), std::to_string(game.misses), spaced_letters(game)});
  }
  print("\n" + lengths.str() + "\n" + hardest.str());
}

Json tally_json(const Tally& tally) {
  const Statistics& all = tally.statistics;
  return {{"targets", all.targets},
          {"total_misses", all.total_guesses},
          {"total_guesses", tally.letters},
          {"mean", all.mean()},
          {"worst", all.worst},
          {"failures", all.failures}};
}

void print_hangman_json(const HangmanResults& results) {
  Json json = tally_json(results.tally);
  if (results.weighted_mean) json["weighted_mean"] = *results.weighted_mean;
  json.update({{"proven", false},
               {"game", "pendu"},
               {"tries", results.fatal_miss},
               {"histogram", histogram_json(results.tally.statistics)}});
  for (const LengthResult& length : results.lengths) {
    Json entry = json_of(length.key);
    entry["opener"] = length.opener();
    entry.update(tally_json(length.tally));
    json["classes"].push_back(std::move(entry));
  }
  for (const HangmanGame& game : results.hardest) {
    json["hardest"].push_back(
        {{"target", game.target.view()}, {"misses", game.misses}, {"letters", game.letters}});
  }
  print_json(json);
}

void print_hangman_csv(const HangmanResults& results) {
  print_line("target,misses,path");
  for (const LengthResult& length : results.lengths) {
    for (const HangmanGame& game : length.games) {
      print_line(game.target.str() + "," + std::to_string(game.misses) + "," +
                 spaced_letters(game));
    }
  }
}

}  // namespace

int report_hangman(const Arguments& arguments) {
  const HangmanResults results = play_every_word(arguments);
  switch (format_of(arguments)) {
    case Format::text: print_hangman_text(results); break;
    case Format::json: print_hangman_json(results); break;
    case Format::csv: print_hangman_csv(results); break;
  }
  return kExitDone;
}

}  // namespace motus::tools
