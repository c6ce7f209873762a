#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/messages.hpp"
#include "motus/evaluation.hpp"

/// The parts of a text report that are the same whether a game costs guesses or misses.
namespace motus::tools {

std::string spaced_words(const std::vector<Word>& words, const Alphabet& alphabet);

/// A row of CSV for one game.
void print_game(const std::string& targets, std::size_t cost, const std::string& path,
                const Alphabet& alphabet);

void print_figure(const std::string& label, const std::string& value);

/// `played` is the name of what is counted.
void print_figures(const Statistics& all, std::optional<double> weighted_mean,
                   const std::string& total_label, const std::string& failure_rule,
                   const std::string& played = tr("eval.targets"));

/// A bar for each cost from `least` to the worst. Those above `allowed` are failures.
void print_histogram(const Statistics& all, const std::string& heading, int least, int allowed,
                     const std::string& played = tr("eval.targets"));

/// The share of the games that take each number of guesses, and its histogram.
std::map<int, double> shares_of(WeightedStatistics games);
void print_shares(const WeightedStatistics& games, int allowed);

/// Says how many games a list of the `listed` hardest leaves out, that cost as much as its last.
void print_ties(const Statistics& all, std::size_t listed);

}  // namespace motus::tools
