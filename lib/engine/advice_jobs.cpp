#include <algorithm>
#include <array>

#include "engine/review.hpp"
#include "engine/share_text.hpp"
#include "motus/jobs.hpp"
#include "search/search_controls.hpp"

namespace motus {
namespace {

GameSoFar game_told(const Request& request, const Engine& engine) {
  const Alphabet& alphabet = engine.lexicon().alphabet();
  GameSoFar game(engine.options().rules, request.integer("length"), alphabet);
  game.add_all(request.operands);
  // The words to group by tell the class, as rows would.
  for (const Word& word : words_of(request, "groups", alphabet))
    game.add(mask_of(ClassKey::of(word, engine.options().rules), alphabet));
  if (const auto letters = request.text("has")) game.add_present(*letters);
  if (const auto letters = request.text("lacks")) game.add_absent(*letters);
  return game;
}

GameRecord record_of(const Request& request, const Alphabet& alphabet) {
  GameRecord record{.length = request.integer("length"), .alphabet = alphabet};
  if (const auto typed = request.text("target")) record.target = alphabet.word(trim(*typed));
  for (const std::string& operand : request.operands) {
    const auto row = split_row(operand, alphabet);
    const bool is_row = row && alphabet.parse(row->first);
    if (!is_row && (split_lines(operand).size() > 1 || has_share_grid(operand))) {
      record.share_text += operand + "\n";
    } else {
      record.moves.push_back(operand);
    }
  }
  record.moves = with_verdicts_joined(record.moves, alphabet);
  return record;
}

}  // namespace

AdviceJob::AdviceJob(const Request& request)
    : engine(engine_of(request)),
      game(game_told(request, engine)),
      top(*request.integer("top")),
      grouped_by(words_of(request, "groups", game.alphabet())) {
  chose_wordle_rules = !game.has_class() && !game.clues().empty() && !given_rules_of(request).rules;
  if (!chose_wordle_rules) return;
  Options options = engine.options();
  options.rules = Rules::wordle;
  engine = Engine(engine.lexicon(), options);
  game = game_told(request, engine);
}

Advice AdviceJob::run(const Controls& controls) const {
  Advice advice = grouped_by.empty() ? engine.advise_on(game, top, controls)
                                     : engine.groups_on(game, grouped_by);
  if (advice.candidates.empty())
    require_length(engine.lexicon().with_all_targets(), game.key().length);
  return advice;
}

BoardsSoFar boards_of(const Request& request, const Engine& engine) {
  BoardsSoFar game(*request.integer("boards"), engine.options().rules, request.integer("length"),
                   engine.lexicon().alphabet());
  for (const std::string& text : request.operands) game.add(text);
  return game;
}

LetterAdvice advise_hangman(const Request& request, const Engine& engine) {
  const Lexicon& lexicon = engine.lexicon();
  const Alphabet& alphabet = lexicon.alphabet();
  const std::optional<int> length = request.integer("length");
  if (request.operands.empty() && !length) throw Error("hangman.need_mask");
  const HangmanPosition position(request.operands.empty()
                                     ? std::string(*length, HangmanPosition::kBlank)
                                     : join(request.operands, " "),
                                 request.text("missed").value_or(""), alphabet);
  if (length && std::ssize(position.mask()) != *length) {
    throw Error("solve.other_length", alphabet.spell(position.mask()), position.mask().size(),
                *length);
  }
  if (position.words().size() == 1)
    require_length(lexicon.with_all_targets(), static_cast<int>(position.mask().size()));
  return advise_letters(lexicon, engine.options(), position, *request.integer("top"));
}

ReviewJob::ReviewJob(const Request& request, const std::function<std::string(bool)>& more_text) {
  request.check();
  const GivenRules given = given_rules_of(request);
  Lexicon lexicon = lexicon_of(request);
  GameRecord record = record_of(request, lexicon.alphabet());
  const auto has_verdict = [&](const std::string& move) {
    return split_row(move, record.alphabet).has_value();
  };
  if (more_text) {
    record.share_text += more_text(record.target || !record.share_text.empty() ||
                                   std::ranges::any_of(record.moves, has_verdict));
  }
  game = read_played_game(record, given);
  const auto is_given = [&](const char* option) { return request.has(option); };
  if (!game.other_language.empty() &&
      std::ranges::none_of(std::array{"dict", "targets", "guesses"}, is_given)) {
    throw Error("review.other_language", language_name(game.other_language, request.language),
                game.other_language);
  }
  chose_game = game.real_game &&
               std::ranges::none_of(std::array{"for", "dict", "targets", "guesses"}, is_given);
  if (chose_game) {
    lexicon = lexicon_for(*game.real_game, lexicon);
    if (!request.has("prior")) game.options.prior = Prior::frequency;
  }
  engine = Engine(with_familiar_words(lexicon), game.options);
}

Review ReviewJob::run(const Controls& controls) const {
  require_length(engine.lexicon().with_all_targets(), game.rows.front().guess.size());
  return engine.review(game.rows, game.target, controls);
}

ReviewSeries::ReviewSeries(Request request) : request_(std::move(request)) {
  request_.check();
  request_.read_lists();
}

Review ReviewSeries::run(std::vector<std::string> moves, const std::optional<std::string>& target,
                         const std::string& share_text, const Controls& controls) {
  Request request = request_;
  request.operands = std::move(moves);
  if (target) request.set("target", *target);
  const ReviewJob job(request, [&](bool) { return share_text; });
  const Lexicon& lexicon = job.engine.lexicon();
  require_length(lexicon.with_all_targets(), job.game.rows.front().guess.size());
  Review review;
  run_under(controls, 0, [&](const SearchControls& search) {
    review = review_game(lexicon, job.engine.options(), job.game.rows, job.game.target,
                         search.progress, {}, &judged_);
  });
  return review;
}

bool is_hangman(const Request& request) {
  if (request.choice("game") == "simple") throw Error("hangman.simple_game");
  return request.choice("game") == "pendu";
}

}  // namespace motus
