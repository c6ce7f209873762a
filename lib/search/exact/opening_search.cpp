#include "search/exact/opening_search.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>

#include "base/parallel.hpp"
#include "search/exact/search.hpp"

namespace motus::exact {
namespace {

using Sequence = std::vector<Guess>;

// The groups that all but the last word of an opening leave.
class Groups {
 public:
  Groups(const Scanner& scanner, const Sequence& words)
      : scanner_(scanner), table_(scanner.table()) {
    play(scanner.puzzle().start(), words);
  }
  Groups(const Groups&) = delete;
  Groups& operator=(const Groups&) = delete;

  // For each guess of `last_words`, what the opening costs at least if it ends so.
  std::vector<Cost> lower_bounds(const GuessSet& last_words) const {
    std::vector<Cost> bounds(table_.guess_count());
    Cost common = spent_;
    for (const Group& group : groups_) {
      const Targets targets = group.problem.targets;
      const Cost weight = table_.weight_of(targets);
      const Cost if_free = 2 * weight - table_.weight_of(targets[0]);
      common += if_free;
      if (group.is_free) continue;
      GuessSet legal = last_words;
      // Each target takes the last word. Unless it is that word, it then takes one guess more, and
      // two if it collides.
      if (group.problem.clues == nullptr) {
        common += 2 * weight - if_free;
      } else {
        std::ranges::transform(legal, scanner_.allowed_by(group.problem), legal.begin(),
                               std::bit_and());
        for_each_in(legal, [&](Guess guess) { bounds[guess] += 2 * weight - if_free; });
      }
      for (const Target target : targets)
        bounds[table_.guess_of_target(target)] -= table_.weight_of(target);
      if (targets.size() > 1) add_collisions(targets, legal, bounds);
    }
    for (Cost& bound : bounds) bound += common;
    return bounds;
  }

  // Exact if it is below `limit`.
  Cost cost_with(Search& search, Guess last, Cost limit) const {
    const Word& word = scanner_.puzzle().word(table_.word_of_guess(last));
    std::deque<Parts> of_groups;
    Parts all(spent_);
    for (const Group& group : groups_) {
      if (group.is_free || !group.position.clues.allow(word)) {
        all.add({group.problem, bound_from_size(table_, group.problem)});
        if (group.problem.size() <= 2) all.open().pop_back();
      } else {
        all.join(of_groups.emplace_back(Split(scanner_, group.problem).by(last)));
      }
    }
    std::ranges::stable_sort(all.open(), {},
                             [](const Parts::Open& part) { return part.problem.size(); });
    return search.solve_parts(all, limit);
  }

 private:
  struct Group {
    Position position;
    std::vector<Target> targets;
    Problem problem;
    bool is_free;  // The opening has ended there.
  };

  void play(const Position& position, std::span<const Guess> words) {
    const Puzzle& puzzle = scanner_.puzzle();
    const std::vector<Target> targets = table_.targets_of(position.targets);
    if (words.empty() || !position.clues.allow(puzzle.word(table_.word_of_guess(words[0])))) {
      Group& group = groups_.emplace_back(Group{position, targets, {}, !words.empty()});
      group.problem = scanner_.problem_of(group.position, group.targets);
      return;
    }
    spent_ += table_.weight_of(targets);
    for (const Branch& branch : puzzle.branches(position, table_.word_of_guess(words[0])))
      play(branch.position, words.subspan(1));
  }

  void add_collisions(Targets targets, const GuessSet& guesses, std::vector<Cost>& bounds) const {
    if (table_.weighted()) {
      scanner_.poll();
      for_each_in(guesses, [&](Guess guess) {
        bounds[guess] += table_.weigh_collisions(targets, guess, 0, kAnyCost);
      });
      return;
    }
    const int any = static_cast<int>(targets.size());
    scanner_.scan_among(targets, guesses, any, [&](Guess guess, int collisions) {
      bounds[guess] += collisions;
      return any;
    });
  }

  const Scanner& scanner_;
  const SplitTable& table_;
  std::deque<Group> groups_;  // A `Problem` points into its group.
  Cost spent_ = 0;
};

// The few sequences of least cost, shared between threads. Some more are kept where they tie with
// the last, since their worst case will decide; beyond those, a tie goes to the table's order.
class BestSequences {
 public:
  using Costed = std::pair<Cost, Sequence>;

  BestSequences(std::size_t places, std::size_t ties) : places_(places), ties_(ties) {}

  // A sequence matters only if it costs less.
  Cost limit() const { return limit_; }

  void offer(Cost cost, Sequence words) {
    const std::scoped_lock lock(mutex_);
    Costed offered(cost, std::move(words));
    const auto place = std::ranges::lower_bound(best_, offered);
    if (place != best_.end() && *place == offered) return;
    best_.insert(place, std::move(offered));
    if (best_.size() < places_) return;
    limit_ = best_[places_ - 1].first + 1;
    while (best_.size() > places_ + ties_ || best_.back().first >= limit_) best_.pop_back();
  }

  std::vector<Costed> all() const {
    const std::scoped_lock lock(mutex_);
    return best_;
  }

 private:
  const std::size_t places_;
  const std::size_t ties_;
  mutable std::mutex mutex_;
  std::vector<Costed> best_;
  std::atomic<Cost> limit_ = kLoss;
};

constexpr std::size_t kTiesPlayedOut = 16;

class OpeningSearch {
 public:
  OpeningSearch(const Puzzle& puzzle, const OpeningRequest& request, OpeningState& state)
      : puzzle_(puzzle),
        request_(request),
        state_(state),
        progress_(request.controls.progress),
        table_(puzzle, puzzle.start(), request.controls.memory_bytes, {progress_.stop}),
        // The first openings are found whatever the time, since there must be a result.
        scanner_(
            puzzle, table_,
            [this] { (is_proving_ ? progress_ : Progress{progress_.stop}).throw_if_stopped(); }),
        wins_(scanner_, cache_bytes() / 4),
        search_(scanner_, wins_, {}, cache_bytes() / 4 * 3),
        free_words_(table_.probes().empty() ? table_.all_guesses() : table_.probes()),
        promising_(std::max<std::size_t>(4 * request.wanted, 40), 0),
        best_(request.wanted, kTiesPlayedOut) {
    for (const Word& word : request.start) {
      start_.push_back(table_.guess_of_word(*puzzle.find(word)));
      remove_guess(free_words_, start_.back());
    }
    for_each_in(free_words_, [&](Guess guess) { in_order_.push_back(guess); });
    for (const auto& [cost, opening] : state.best) {
      Sequence words;
      for (const Word& word : opening) {
        if (const auto id = puzzle.find(word)) words.push_back(table_.guess_of_word(*id));
      }
      if (words.size() == request.length) best_.offer(cost, std::move(words));
    }
  }

  FoundOpenings run() {
    FoundOpenings found;
    if (request_.can_be_proven()) {
      try {
        if (!request_.only_reports && !open_words().empty()) prove();
      } catch (const Error& error) {
        if (error.code() != "run.time_limit") throw;
      }
      is_proving_ = false;
      found.open_words = std::ssize(open_words());
      found.cut_short = found.open_words > 0;
      found.proven = std::ranges::all_of(in_order_, [&](Guess guess) { return is_done(guess); });
    }
    std::vector<BestSequences::Costed> best = best_.all();
    if (!found.proven && best.size() < request_.wanted) {
      find_promising();
      best = promising_.all();
    }
    for (const auto& [cost, words] : best) found.openings.push_back(opening_of(words));
    return found;
  }

 private:
  const Word& word_of(Guess guess) const { return puzzle_.word(table_.word_of_guess(guess)); }
  bool is_done(Guess guess) const { return state_.done.contains(word_of(guess)); }

  Opening opening_of(const Sequence& words) const {
    Opening opening;
    for (const Guess guess : words) opening.push_back(word_of(guess));
    return opening;
  }

  // As indices into `in_order_`.
  std::vector<std::size_t> open_words() const {
    std::vector<std::size_t> open;
    const auto [number, count] = request_.shard;
    for (std::size_t index = number - 1; index < in_order_.size(); index += count) {
      if (!is_done(in_order_[index])) open.push_back(index);
    }
    return open;
  }

  void record_done(std::span<const std::size_t> indices) {
    const std::scoped_lock lock(state_mutex_);
    for (const std::size_t index : indices) state_.done.insert(word_of(in_order_[index]));
    state_.best.clear();
    for (const auto& [cost, words] : best_.all()) state_.best.emplace(cost, opening_of(words));
    if (request_.on_change) request_.on_change();
  }

  std::size_t cache_bytes() const { return request_.controls.memory_bytes - table_.bytes(); }
  std::size_t free_count() const { return request_.length - start_.size(); }

  // By the best order of the words.
  Cost most_saved() const {
    return static_cast<Cost>(free_count() * (free_count() - 1) / 2) * table_.weight_of(Target{0});
  }

  // Outside hard mode, the order of the words matters only where they can win: the likelier first.
  Sequence in_best_order(Sequence words) const {
    if (puzzle_.hard()) return words;
    std::ranges::sort(words.begin() + std::ssize(start_), words.end(), {}, [&](Guess guess) {
      return std::pair(-table_.weight_among(guess, all_targets_), guess);
    });
    return words;
  }

  // The last words that may follow `words`, from the lowest bound up, while it is below `limit`.
  std::vector<std::pair<Cost, Guess>> last_words(const Groups& groups, const Sequence& words,
                                                 GuessSet among, Cost limit) const {
    for (const Guess guess : words) remove_guess(among, guess);
    const std::vector<Cost> bounds = groups.lower_bounds(among);
    std::vector<std::pair<Cost, Guess>> found;
    for_each_in(among, [&](Guess guess) {
      if (bounds[guess] < limit) found.emplace_back(bounds[guess], guess);
    });
    std::ranges::sort(found);
    return found;
  }

  // Adds the word that bounds `words` lowest. Returns false if there is none.
  bool extend(Sequence& words) {
    const auto found = last_words(Groups(scanner_, words), words, free_words_, kAnyCost);
    if (found.empty()) return false;
    words.push_back(found.front().second);
    for (std::size_t i = 0; words.size() == request_.length && i < found.size(); ++i) {
      if (found[i].first >= promising_.limit() + most_saved()) break;
      Sequence other = words;
      other.back() = found[i].second;
      // Its bound in the best order, so that it has one place however it is found.
      const Sequence ordered = in_best_order(other);
      promising_.offer(found[i].first + cost_of_winning(ordered) - cost_of_winning(other), ordered);
    }
    return true;
  }

  // What the words of the opening that are targets cost themselves.
  Cost cost_of_winning(const Sequence& words) const {
    Cost cost = 0;
    for (std::size_t i = 0; i < words.size(); ++i)
      cost += static_cast<Cost>(i + 1) * table_.weight_among(words[i], all_targets_);
    return cost;
  }

  // From each of the words with the most parts, the best words are added, and then chosen again in
  // turn, each given the others.
  void find_promising() {
    constexpr std::size_t kFirstWords = 64;
    constexpr std::size_t kRounds = 2;
    if (!promising_.all().empty()) return;
    if (Sequence words = start_; free_count() == 1) {
      extend(words);
      return;
    }
    parallel_in_order(std::min(kFirstWords, in_order_.size()), [&](std::size_t index) {
      Sequence words = start_;
      words.push_back(in_order_[index]);
      for (std::size_t step = 1; step < (kRounds + 1) * free_count(); ++step) {
        if (words.size() == request_.length) words.erase(words.begin() + std::ssize(start_));
        if (!extend(words)) return;
      }
    });
  }

  void try_opening(const Groups& groups, const Sequence& words) {
    // A limit for this order must let through what the best order would.
    const Sequence ordered = in_best_order(words);
    const Cost saved = cost_of_winning(words) - cost_of_winning(ordered);
    const Cost limit = std::min(best_.limit() + saved, kLoss);
    const Cost cost = groups.cost_with(search_, words.back(), limit);
    if (cost < limit) best_.offer(cost - saved, ordered);
  }

  void prove() {
    // Step 1. The promising openings bring the limit down.
    find_promising();
    is_proving_ = true;
    const std::vector<BestSequences::Costed> first = promising_.all();
    parallel_in_order(first.size(), [&](std::size_t i) {
      const Sequence& words = first[i].second;
      try_opening(Groups(scanner_, {words.begin(), words.end() - 1}), words);
    });

    // Step 2. Every opening whose bound is below it.
    const auto try_all_after = [&](Sequence words, const GuessSet& among, bool in_parallel) {
      const Groups groups(scanner_, words);
      const auto found = last_words(groups, words, among, best_.limit() + most_saved());
      words.emplace_back();
      const auto attempt = [&](std::size_t i) {
        if (found[i].first >= best_.limit() + most_saved()) return;
        Sequence whole = words;
        whole.back() = found[i].second;
        try_opening(groups, whole);
      };
      if (in_parallel) return parallel_in_order(found.size(), attempt);
      for (std::size_t i = 0; i < found.size(); ++i) attempt(i);
    };
    const std::vector<std::size_t> open = open_words();
    if (free_count() == 1) {
      GuessSet among(free_words_.size());
      for (const std::size_t index : open) add_guess(among, in_order_[index]);
      try_all_after(start_, among, true);
      record_done(open);
      return;
    }
    progress_.advance(std::ssize(in_order_) - std::ssize(open));
    parallel_in_order(open.size(), [&](std::size_t place) {
      const std::size_t index = open[place];
      Sequence words = start_;
      words.push_back(in_order_[index]);
      GuessSet among = free_words_;
      for (std::size_t i = 0; i < index && !puzzle_.hard(); ++i) remove_guess(among, in_order_[i]);
      try_all_after(words, among, false);
      record_done({&index, 1});
      progress_.advance(1);
    });
  }

  const Puzzle& puzzle_;
  const OpeningRequest& request_;
  OpeningState& state_;
  std::mutex state_mutex_;
  const Progress& progress_;
  bool is_proving_ = false;
  const SplitTable table_;
  const Scanner scanner_;
  WinSearch wins_;
  Search search_;
  const std::vector<Target> all_targets_ = table_.targets_of(puzzle_.start().targets);
  Sequence start_;
  GuessSet free_words_;
  Sequence in_order_;        // The same words, from the most parts down.
  BestSequences promising_;  // By their bounds.
  BestSequences best_;
};

}  // namespace

FoundOpenings find_openings(const Puzzle& puzzle, const OpeningRequest& request,
                            OpeningState& state) {
  return OpeningSearch(puzzle, request, state).run();
}

}  // namespace motus::exact
