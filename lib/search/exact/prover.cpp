#include "search/exact/prover.hpp"

#include <algorithm>

#include "search/exact/lost_family.hpp"
#include "search/exact/opener_search.hpp"

namespace motus::exact {
namespace {

// The wider search runs only where the narrow one loses a word.
constexpr std::size_t kLookaheadWidths[] = {8, 24};

// Gives nothing if the search is cut short before it begins.
std::vector<RankedOpener> with_table(
    const Puzzle& puzzle, const Position& position, const SearchRequest& request,
    const std::function<std::vector<RankedOpener>(const SplitTable&)>& search) {
  std::optional<SplitTable> table;
  try {
    request.progress.throw_if_stopped();
    table.emplace(puzzle, position, request.memory_bytes, request.progress);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::interrupted) return {};
    throw;
  }
  try {
    return search(*table);
  } catch (const Halt&) {
    return {};
  }
}

// Takes a proof through its stages, so that whenever it is cut short it has the best tree that the
// time allowed. The stages change only the order of the work, and never a finished result.
class Prover {
 public:
  Prover(const Puzzle& puzzle, const Position& position, const SplitTable& table,
         const SearchRequest& request, SearchState& state)
      : puzzle_(puzzle),
        position_(position),
        table_(table),
        request_(request),
        state_(state),
        cache_bytes_(request.memory_bytes - table.bytes()),
        proof_(puzzle, position, table, request, {.finds_ties = request.breaks_ties},
               cache_bytes_ / 4 * 3, state) {}

  std::vector<RankedOpener> run() && {
    try {
      run_stages();
    } catch (const Halt&) {
      if (set_aside_) offer_tree(puzzle_, *set_aside_, state_);
    }
    proof_.update_state();
    return std::move(proof_).finish();
  }

 private:
  void run_stages() {
    // Step 1. Where the tree loses a word, a narrow search for a win.
    constexpr Cost kNarrowLevels = 2;
    proof_.find_win(kNarrowLevels);

    // The search for the fewest losses has narrow stages of its own.
    if (state_.most_wins && !proof_.wins()) {
      if (!request_.stops_after_lookahead) proof_.prove();
      return;
    }

    // Step 2. Most proofs end within their first attempt. What it learns is kept.
    const bool is_shard = request_.shard.count > 1;
    if (!state_.looked_ahead) {
      if (!is_shard && attempt_proof()) return;

      // Step 3. The tree of `lookahead`.
      if (!request_.any_win || request_.progress.deadline) look_ahead();
      state_.looked_ahead = true;
      if (request_.stops_after_lookahead) return;
    }

    // Step 4. While no opener could be solved, ever wider searches, as long as they gain.
    proof_.find_win(WinSearch::kLevels);
    if (request_.any_win) return;
    if (!is_shard && !proof_.has_solved_an_opener()) {
      std::size_t width = kLookaheadWidths[0];
      while (proof_.wins() && search_narrowly({width, true}, state_.tree, false)) width *= 3;
    }

    // Step 5. The proof.
    proof_.prove();
  }

  bool attempt_proof() {
    if (request_.max_nodes == 0) proof_.pause_after(request_.first_attempt);
    try {
      proof_.find_win(WinSearch::kLevels);
      if (!request_.any_win) proof_.prove();
    } catch (const Halt& halt) {
      if (!halt.is_pause) throw;
      proof_.pause_after(std::nullopt);
      return false;
    }
    return true;
  }

  // From the tree that the search began with, as `lookahead` itself would. The first win must not
  // depend on when the attempt paused, so there this tree serves only if time runs out.
  void look_ahead() {
    Node tree = first_tree_;
    for (const std::size_t width : kLookaheadWidths) {
      search_narrowly({width, false}, tree, request_.any_win, &tree);
      if (statistics_of(tree, position_.tries).failures == 0) break;
    }
  }

  // Returns whether it is worth going wider.
  bool search_narrowly(Breadth breadth, const Node& start, bool sets_aside, Node* end = nullptr) {
    SearchState own = first_state(puzzle_, position_, start);
    bool gained = breadth.width == kLookaheadWidths[0];
    const auto hand_over = [&] {
      if (sets_aside) {
        set_aside_ = own.tree;
      } else {
        gained = offer_tree(puzzle_, own.tree, state_) || gained;
      }
    };
    SearchRequest narrow{.opening = request_.opening, .progress = request_.progress};
    narrow.on_tick = [&] {
      hand_over();
      if (request_.on_tick) request_.on_tick();
    };
    OpenerSearch search(puzzle_, position_, table_, narrow, breadth, cache_bytes_ / 4, own);
    const auto conclude = [&] {
      hand_over();
      std::move(search).finish();
      state_.nodes += own.nodes;
    };
    try {
      search.prove();
    } catch (const Halt&) {
      conclude();
      throw;
    }
    conclude();
    if (end != nullptr) *end = std::move(own.tree);
    return gained;
  }

  const Puzzle& puzzle_;
  const Position& position_;
  const SplitTable& table_;
  const SearchRequest& request_;
  SearchState& state_;
  const std::size_t cache_bytes_;
  const Node first_tree_ = state_.tree;
  std::optional<Node> set_aside_;
  OpenerSearch proof_;
};

std::vector<RankedOpener> improve_narrowly(const Puzzle& puzzle, const Position& position,
                                           const SplitTable& table, const SearchRequest& request,
                                           std::size_t width, SearchState& state) {
  OpenerSearch search(puzzle, position, table, request, {width, false},
                      request.memory_bytes - table.bytes(), state);
  try {
    search.prove();
  } catch (const Halt&) {  // NOLINT(bugprone-empty-catch): the state says how far it got.
  }
  search.update_state();
  return std::move(search).finish();
}

}  // namespace

SearchState first_state(const Puzzle& puzzle, const Position& position, Node tree, bool most_wins) {
  const Weights& weights = puzzle.whole_weights();
  SearchState state{puzzle.key(), position.tries, std::move(tree), weights.least_cost_of(position)};
  state.most_wins = most_wins;
  if (most_wins) state.lower_bound = std::min(state.lower_bound, kLoss);
  state.cost = weights.cost_in(state, state.tree);
  return state;
}

bool offer_tree(const Puzzle& puzzle, const Node& tree, SearchState& state) {
  const Cost cost = puzzle.whole_weights().cost_in(state, tree);
  if (cost >= state.cost) return false;
  state.tree = tree;
  state.cost = cost;
  state.solved_branches.clear();
  return true;
}

std::vector<RankedOpener> improve(const Puzzle& puzzle, const Position& position,
                                  const SearchRequest& request, SearchState& state) {
  if (request.width == Scanner::kAll && state.cost >= kLoss && has_lost_family(puzzle, position)) {
    state.lower_bound = std::max(state.lower_bound, kLoss);
    if (!state.most_wins) {
      state.finished = state.shard_finished = true;
      state.openers = {};
      state.solved_branches = {};
      return {};
    }
  }
  return with_table(puzzle, position, request, [&](const SplitTable& table) {
    return request.width == Scanner::kAll
               ? Prover(puzzle, position, table, request, state).run()
               : improve_narrowly(puzzle, position, table, request, request.width, state);
  });
}

std::vector<RankedOpener> look_ahead(const Puzzle& puzzle, const Position& position,
                                     const SearchRequest& request, SearchState& state) {
  return with_table(puzzle, position, request, [&](const SplitTable& table) {
    std::vector<RankedOpener> best;
    for (const std::size_t width : kLookaheadWidths) {
      state = first_state(puzzle, position, std::move(state.tree));
      best = improve_narrowly(puzzle, position, table, request, width, state);
      if (!state.finished || state.cost < kLoss) break;
    }
    return best;
  });
}

SearchState merge(const Puzzle& puzzle, const SearchRequest& request,
                  std::span<const SearchState> states) {
  const auto finished = std::ranges::find_if(states, &SearchState::finished);
  if (finished != states.end()) return *finished;

  SearchState all =
      first_state(puzzle, puzzle.start(), states.front().tree, states.front().most_wins);
  all.openers.resize(puzzle.words().size());
  for (const SearchState& state : states) {
    all.lower_bound = std::max(all.lower_bound, state.lower_bound);
    offer_tree(puzzle, state.tree, all);
    for (std::size_t word = 0; word < std::min(state.openers.size(), all.openers.size()); ++word) {
      SearchState::Opener& known = all.openers[word];
      known.lower_bound = std::max(known.lower_bound, state.openers[word].lower_bound);
      known.exact = known.exact || state.openers[word].exact;
    }
  }
  const SplitTable table(puzzle, puzzle.start(), request.memory_bytes, request.progress);
  const SearchRequest unhurried;
  OpenerSearch search(puzzle, puzzle.start(), table, unhurried, {}, 0, all);
  search.update_state();
  search.keep_best_of(states);
  std::move(search).finish();
  return all;
}

}  // namespace motus::exact
