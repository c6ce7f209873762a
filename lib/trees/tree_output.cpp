#include "motus/tree_output.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/text.hpp"
#include "search/scope.hpp"
#include "trees/tree_file.hpp"

namespace motus {
namespace {

// A text tree has no mark, and a word list or a sentence can be read as one. Its shape tells: two
// games have one first guess, and the same verdicts always lead to the same guess.
bool has_shape_of_tree(const std::vector<GamePath>& games) {
  const bool keeps_first_letter = std::ranges::all_of(
      games, [](const GamePath& game) { return game.front()[0] == game.back()[0]; });
  std::map<ClassKey, std::map<std::string, Word>> guess_after;
  std::set<Word> targets;
  for (const GamePath& game : games) {
    const ClassKey key =
        ClassKey::of(game.back(), keeps_first_letter ? Rules::motus : Rules::wordle);
    std::string verdicts;
    for (const Word& guess : game) {
      if (!key.holds(guess) || guess_after[key].emplace(verdicts, guess).first->second != guess) {
        return false;
      }
      verdicts += to_digits(verdict(guess, game.back()));
    }
    targets.insert(game.back());
  }
  return targets.size() > guess_after.size();
}

bool is_any_tree(std::string_view bytes, const Lexicon& lexicon, Rules rules) try {
  if (is_json_tree(bytes)) return true;
  std::vector<GamePath> games;
  const std::string text = decode_text(std::string(bytes));
  read_text_tree(text, "", lexicon.alphabet(), [&](std::span<const ClaimedRow> rows, std::size_t) {
    GamePath& game = games.emplace_back();
    for (const ClaimedRow& row : rows) game.push_back(row.guess);
  });
  // With one word in each class a tree has no shape, and only the lists can tell.
  return has_shape_of_tree(games) || !verify_tree(text, "", lexicon, {rules}).classes.empty();
} catch (const Error&) {
  return false;
}

bool builds_on_earlier_work(const Controls& controls) {
  return controls.start_from || !controls.merge.empty();
}

bool is_start_tree(const std::string& path, const Controls& controls) {
  return controls.start_from && is_same_file(*controls.start_from, path);
}

// What a search of `classes` does to the file at `path`.
class TreeTarget {
 public:
  TreeTarget(const std::string& path, const Lexicon& lexicon, const Options& options,
             std::vector<ClassKey> classes)
      : path_(path), lexicon_(lexicon), options_(options), classes_(std::move(classes)) {}

  // Applies the rule. Gives the file's tree without the classes of the search, if it is to be kept.
  std::optional<Evaluation> rest_to_keep(const Controls& controls) const {
    const bool is_start = is_start_tree(path_, controls);
    OutputRule rule = controls.output_rule;
    rule.inputs.insert(rule.inputs.end(), controls.merge.begin(), controls.merge.end());
    if (controls.checkpoint) rule.inputs.push_back(*controls.checkpoint);
    if (controls.start_from && !is_start) rule.inputs.push_back(*controls.start_from);
    require_replaceable(path_, rule, [&](std::string_view bytes) {
      return is_start || is_any_tree(bytes, lexicon_, options_.rules);
    });
    std::error_code ignored;
    if (!builds_on_earlier_work(controls) || !std::filesystem::is_regular_file(path_, ignored)) {
      return std::nullopt;
    }
    try {
      const std::string text = decode_text(read_file(path_, kMaxTreeBytes));
      return has_these_and_others(text) ? std::optional(rest_of(text)) : std::nullopt;
    } catch (const Error& error) {
      if (is_start && error.kind() != Error::Kind::no_answer) throw;
      if (is_start || !rule.force) throw Error("tree.cannot_keep", path_);
      return std::nullopt;
    }
  }

 private:
  bool is_searched(ClassKey key) const { return std::ranges::count(classes_, key) > 0; }

  bool has_these_and_others(const std::string& text) const {
    std::set<bool> found;
    read_tree(
        text, path_, lexicon_, [](const TreeHeader&) {},
        [&](std::span<const ClaimedRow> rows, std::size_t) {
          found.insert(is_searched(ClassKey::of(rows.back().guess, options_.rules)));
        });
    return found.size() == 2;
  }

  // The file's header will stand for the new classes too, and `verify_tree` must accept the whole.
  Evaluation rest_of(const std::string& text) const {
    Evaluation rest = verify_tree(text, path_, lexicon_,
                                  {options_.rules, {}, options_.hard_mode, options_.prior});
    std::erase_if(rest.classes, [&](const Plan& plan) { return is_searched(plan.key); });
    std::vector<ClassKey> whole = classes_;
    for (const Plan& plan : rest.classes) whole.push_back(plan.key);
    const auto has_same_targets = [&](ClassKey key) {
      return rest.lexicon.targets(key) == lexicon_.targets(key);
    };
    if (rest.options.hard_mode != options_.hard_mode ||
        !std::ranges::all_of(classes_, has_same_targets) ||
        classes_to_cover(rest.lexicon, options_.rules, whole).size() != whole.size()) {
      throw Error("tree.cannot_keep", path_);
    }
    return rest;
  }

  const std::string& path_;
  const Lexicon& lexicon_;
  const Options& options_;
  std::vector<ClassKey> classes_;
};

}  // namespace

void require_tree_replaceable(const std::string& path, const Engine& engine, const Scope& scope,
                              const Controls& controls) {
  std::vector<ClassKey> classes;
  if (builds_on_earlier_work(controls)) {
    classes = classes_in(engine.lexicon(), engine.options().rules, scope);
  }
  TreeTarget(path, engine.lexicon(), engine.options(), std::move(classes)).rest_to_keep(controls);
}

void save_tree(const std::string& path, const Evaluation& evaluation, TreeFormat format,
               const Controls& controls) {
  std::optional<FileLock> lock;
  if (builds_on_earlier_work(controls)) lock.emplace(path);
  std::vector<ClassKey> classes;
  classes.reserve(evaluation.classes.size());
  for (const Plan& plan : evaluation.classes) classes.push_back(plan.key);
  std::optional<Evaluation> whole =
      TreeTarget(path, evaluation.lexicon, evaluation.options, std::move(classes))
          .rest_to_keep(controls);
  if (whole) {
    whole->classes.insert(whole->classes.end(), evaluation.classes.begin(),
                          evaluation.classes.end());
    std::ranges::sort(whole->classes, {}, &Plan::key);
    whole->options.tries = std::max(whole->options.tries, evaluation.options.tries);
  }
  write_file(path, write_tree(whole ? *whole : evaluation, format));
}

void save_tree_text(const std::string& path, std::string_view text, const OutputRule& rule) {
  require_replaceable(path, rule, [](std::string_view bytes) {
    return is_any_tree(bytes, Lexicon(), Rules::motus);
  });
  write_file(path, text);
}

}  // namespace motus
