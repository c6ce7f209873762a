#include "search/exact/opening_search.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <mutex>
#include <set>

#include "base/parallel.hpp"
#include "search/exact/search.hpp"

namespace motus::exact {
namespace {

using Sequence = std::vector<Guess>;

template <class Visit>
void for_each_in(const GuessSet& set, Visit visit) {
  for (std::size_t block = 0; block < set.size(); ++block) {
    for (std::uint64_t bits = set[block]; bits != 0; bits &= bits - 1)
      visit(static_cast<Guess>(block * kColumnBlock + std::countr_zero(bits)));
  }
}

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

// The few sequences of least cost, shared between threads. A tie goes to the table's order.
class BestSequences {
 public:
  explicit BestSequences(std::size_t places) : places_(places) {}

  // A sequence matters only if it costs less.
  Cost limit() const {
    const std::scoped_lock lock(mutex_);
    return best_.size() < places_ ? kLoss : best_.rbegin()->first + 1;
  }

  void offer(Cost cost, Sequence words) {
    const std::scoped_lock lock(mutex_);
    best_.emplace(cost, std::move(words));
    if (best_.size() > places_) best_.erase(std::prev(best_.end()));
  }

  std::vector<Sequence> sequences() const {
    std::vector<Sequence> found;
    found.reserve(best_.size());
    for (const auto& [cost, words] : best_) found.push_back(words);
    return found;
  }

 private:
  const std::size_t places_;
  mutable std::mutex mutex_;
  std::set<std::pair<Cost, Sequence>> best_;
};

class OpeningSearch {
 public:
  OpeningSearch(const Puzzle& puzzle, const OpeningRequest& request)
      : puzzle_(puzzle),
        request_(request),
        progress_(request.controls.progress),
        table_(puzzle, puzzle.start(), request.controls.memory_bytes, {progress_.stop}),
        // The first openings are found whatever the time, since there must be a result.
        scanner_(
            puzzle, table_,
            [this] { (is_proving_ ? progress_ : Progress{progress_.stop}).throw_if_stopped(); }),
        wins_(scanner_, cache_bytes() / 4),
        search_(scanner_, wins_, {}, cache_bytes() / 4 * 3),
        free_words_(table_.probes().empty() ? table_.all_guesses() : table_.probes()),
        promising_(std::max<std::size_t>(4 * request.wanted, 40)),
        best_(request.wanted) {
    for (const Word& word : request.start) {
      start_.push_back(table_.guess_of_word(*puzzle.find(word)));
      remove_guess(free_words_, start_.back());
    }
    for_each_in(free_words_, [&](Guess guess) { in_order_.push_back(guess); });
  }

  FoundOpenings run() {
    find_promising();
    FoundOpenings found;
    if (request_.proves && free_count() <= 2) {
      try {
        prove();
        found.proven = true;
      } catch (const Error& error) {
        if (error.code() != "run.time_limit") throw;
        found.cut_short = true;
      }
    }
    std::vector<Sequence> sequences = best_.sequences();
    if (!found.proven && sequences.size() < request_.wanted) sequences = promising_.sequences();
    for (const Sequence& words : sequences) {
      Opening& opening = found.openings.emplace_back();
      for (const Guess guess : words) opening.push_back(puzzle_.word(table_.word_of_guess(guess)));
    }
    return found;
  }

 private:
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
    is_proving_ = true;
    // Step 1. The promising openings bring the limit down.
    const std::vector<Sequence> first = promising_.sequences();
    parallel_in_order(first.size(), [&](std::size_t i) {
      try_opening(Groups(scanner_, {first[i].begin(), first[i].end() - 1}), first[i]);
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
    if (free_count() == 1) return try_all_after(start_, free_words_, true);
    parallel_in_order(in_order_.size(), [&](std::size_t index) {
      Sequence words = start_;
      words.push_back(in_order_[index]);
      GuessSet among = free_words_;
      for (std::size_t i = 0; i < index && !puzzle_.hard(); ++i) remove_guess(among, in_order_[i]);
      try_all_after(words, among, false);
      progress_.advance(1);
    });
  }

  const Puzzle& puzzle_;
  const OpeningRequest& request_;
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

FoundOpenings find_openings(const Puzzle& puzzle, const OpeningRequest& request) {
  return OpeningSearch(puzzle, request).run();
}

}  // namespace motus::exact
