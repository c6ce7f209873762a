#include "trees/checkpoint.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "search/exact/weights.hpp"
#include "trees/digest.hpp"
#include "trees/node_json.hpp"
#include "trees/replay.hpp"

namespace motus {
namespace {

using exact::SearchState;
using exact::SearchStates;
using Value = StoredJson::Value;

constexpr std::string_view kCheckpointFormat = "motus-checkpoint";
constexpr std::string_view kStatesField = R"("standings":)";

Puzzle puzzle_of(const Lexicon& lexicon, const PlanRequest& request, ClassKey key) {
  return {lexicon, request.options, key, {}, request.opening};
}

// Without a prior, a file counts a loss as 2^32, which no total of guesses reaches.
class StoredCosts {
 public:
  explicit StoredCosts(Prior prior)
      : loss_(prior == Prior::uniform ? exact::Cost{1} << 32 : exact::kLoss) {}

  std::int64_t written(exact::Cost cost) const {
    return cost / exact::kLoss * loss_ + std::min(cost % exact::kLoss, loss_ - 1);
  }
  exact::Cost read(std::int64_t number) const {
    return number / loss_ * exact::kLoss + number % loss_;
  }

 private:
  exact::Cost loss_;
};

// A file holds a tree and a bound for each word, for each number of tries that was searched.
std::size_t most_values(const Lexicon& lexicon, const PlanRequest& request) {
  constexpr std::size_t kManyTries = 12;
  std::size_t words = 0;
  for (const ClassKey key : request.classes) words += lexicon.with_all_targets().count_targets(key);
  return most_json_values(words * (request.options.fewest_tries ? kManyTries : 1));
}

// Bounds cannot be checked as a tree can, so a checksum guards them. Line endings do not count.
std::string checksum_of(std::string_view text) {
  std::string body(text.substr(std::min(text.find(kStatesField), text.size())));
  std::erase_if(body, [](char c) { return c == '\n' || c == '\r'; });
  return digest_of(body);
}

void append_state(std::string& out, const SearchState& state, StoredCosts costs) {
  std::vector<exact::Cost> lower_bounds;
  std::vector<std::size_t> exact_openers;
  for (const SearchState::Opener& opener : state.openers) {
    if (opener.exact) exact_openers.push_back(lower_bounds.size());
    lower_bounds.push_back(costs.written(opener.lower_bound));
  }
  out += Value{{"tries", state.tries},       {"floor", costs.written(state.lower_bound)},
               {"finished", state.finished}, {"solved_branches", state.solved_branches},
               {"floors", lower_bounds},     {"exact", exact_openers}}
             .dump();
  out.back() = ',';
  append_class_fields(out, state.key);
  out += ',';
  append_tree_field(out, state.tree);
  out += '}';
}

std::vector<std::int64_t> numbers_below(const StoredJson& file, const Value& entry,
                                        const char* field, std::int64_t end) {
  std::vector<std::int64_t> numbers;
  for (const Value& number : file.array(entry, field)) {
    if (!number.is_number_integer()) file.refuse(field);
    numbers.push_back(number.get<std::int64_t>());
    if (numbers.back() < 0 || numbers.back() >= end) file.refuse(field);
  }
  return numbers;
}

Node read_state_tree(const StoredJson& file, const Value& entry, ClassKey key,
                     const Lexicon& lexicon, const PlanRequest& request) {
  Replay replay(lexicon, request.options.rules, request.options.hard_mode);
  try {
    file.read_games(entry, [&](auto rows, std::size_t line) { replay.add(rows, line); });
    Node tree = replay.take(key);
    if (opens_with(tree, request.opening, Clues(request.options.hard_mode))) return tree;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::no_answer) throw;
  }
  file.refuse("tree");
}

SearchState read_state(const StoredJson& file, const Value& entry, const Lexicon& lexicon,
                       const PlanRequest& request) {
  SearchState state{file.class_key(entry),
                    static_cast<int>(file.integer(entry, "tries", 1, kMaxTries))};
  if (std::ranges::count(request.classes, state.key) == 0) file.refuse("length");
  state.tree = read_state_tree(file, entry, state.key, lexicon, request);
  const StoredCosts costs(request.options.prior);
  state.most_wins = request.options.most_wins;
  const exact::Cost cost = state.cost =
      request.options.prior == Prior::uniform && !state.most_wins
          ? exact::cost_of(state.tree, state.tries)
          : puzzle_of(lexicon, request, state.key).whole_weights().cost_in(state, state.tree);
  state.lower_bound = costs.read(file.integer(entry, "floor", 0, costs.written(cost)));
  state.finished = file.boolean(entry, "finished");
  if (state.finished && state.lower_bound < (state.most_wins ? cost : std::min(cost, exact::kLoss)))
    file.refuse("finished");

  // Each holds a target.
  const std::int64_t branches = statistics_of(state.tree, state.tries).targets;
  for (const auto branch : numbers_below(file, entry, "solved_branches", branches)) {
    state.solved_branches.push_back(static_cast<std::uint32_t>(branch));
  }
  for (const auto number : numbers_below(file, entry, "floors", costs.written(exact::kAnyCost))) {
    state.openers.push_back({costs.read(number)});
  }
  for (const auto word : numbers_below(file, entry, "exact", std::ssize(state.openers))) {
    SearchState::Opener& opener = state.openers[static_cast<std::size_t>(word)];
    opener.exact = true;
    if (opener.lower_bound < cost) file.refuse("exact");
  }
  return state;
}

SearchStates read_states(const StoredJson& file, const std::string& name, const Lexicon& lexicon,
                         const PlanRequest& request) {
  if (file.text(file.root(), "digest") != search_digest(lexicon, request)) {
    throw Error("tree.other_search", name);
  }
  SearchStates states;
  for (const Value& entry : file.array(file.root(), "standings")) {
    states.push_back(read_state(file, entry, lexicon, request));
  }
  return states;
}

}  // namespace

std::string search_digest(const Lexicon& lexicon, const PlanRequest& request) {
  const std::string tries =
      request.options.fewest_tries ? "fewest" : std::to_string(request.options.tries);
  std::string text = digest_of(lexicon, request.options, request.classes) + " " + tries + " " +
                     text_of(request.opening, lexicon.alphabet());
  if (request.options.most_wins) text += " most-wins";
  if (request.options.prior == Prior::uniform) return digest_of(text);
  for (const ClassKey key : request.classes) {
    const Puzzle puzzle = puzzle_of(lexicon, request, key);
    const exact::Weights& weights = puzzle.whole_weights();
    for (const WordId target : puzzle.start().targets) {
      (text += ' ') += std::to_string(weights.of(target));
    }
  }
  return digest_of(text);
}

std::string checkpoint_text(const std::string& digest, const std::vector<std::string>& entries,
                            const Alphabet& alphabet) {
  const std::string body =
      std::string(kStatesField) + "[\n" + spell_json(join(entries, ",\n"), alphabet) + "]}\n";
  std::string head = nlohmann::ordered_json{{"format", kCheckpointFormat},
                                            {"version", kStoredVersion},
                                            {"digest", digest},
                                            {"checksum", checksum_of(body)}}
                         .dump();
  head.back() = ',';
  return head + body;
}

StoredJson open_checkpoint(std::string_view text, const std::string& name, std::size_t most_values,
                           const Alphabet& alphabet) {
  StoredJson file(text, name, kCheckpointFormat, most_values, alphabet);
  if (file.text(file.root(), "checksum") != checksum_of(text)) file.refuse("checksum");
  return file;
}

std::string write_checkpoint(const SearchStates& states, const Lexicon& lexicon,
                             const PlanRequest& request) {
  std::vector<std::string> entries;
  for (const SearchState& state : states)
    append_state(entries.emplace_back(), state, StoredCosts(request.options.prior));
  return checkpoint_text(search_digest(lexicon, request), entries, lexicon.alphabet());
}

SearchStates read_checkpoint(std::string bytes, const std::string& name, const Lexicon& lexicon,
                             const PlanRequest& request) {
  return read_states(open_checkpoint(decode_text(std::move(bytes)), name,
                                     most_values(lexicon, request), lexicon.alphabet()),
                     name, lexicon, request);
}

bool is_checkpoint(std::string_view bytes) { return starts_as_format(bytes, kCheckpointFormat); }

bool is_checkpoint_of(std::string bytes, const std::string& name, const Lexicon& lexicon,
                      const PlanRequest& request) {
  const std::string text = decode_text(std::move(bytes));
  const StoredJson file(text, name, kCheckpointFormat, most_values(lexicon, request),
                        lexicon.alphabet());
  return file.text(file.root(), "digest") == search_digest(lexicon, request);
}

SearchStates parse_checkpoint(std::string_view text, const std::string& name,
                              const Lexicon& lexicon, const PlanRequest& request) {
  return read_states(
      StoredJson(text, name, kCheckpointFormat, most_values(lexicon, request), lexicon.alphabet()),
      name, lexicon, request);
}

}  // namespace motus
