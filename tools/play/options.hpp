#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/shared_options.hpp"
#include "motus/date.hpp"
#include "motus/levels.hpp"

namespace motus::tools {

std::vector<Option> play_options();

/// Throws for options that conflict, or that would have no effect on the game asked for.
void refuse_idle_options(const Arguments& arguments);

std::optional<Lengths> lengths_of(const Arguments& arguments);

/// From --level, or else from --for, --rules, --length, --tries and --hard.
Difficulty difficulty_of(const Arguments& arguments, const Lexicon& lexicon);

/// Throws if --length is given and leaves out `letters`, the length of --target.
void require_target_length(const Arguments& arguments, int letters);

/// --seed, or else a new one for each run.
std::uint64_t seed_of(const Arguments& arguments);

/// --date, or else `today`.
Date date_of(const Arguments& arguments, Date today);

}  // namespace motus::tools
