#pragma once

#include <optional>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/messages.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/teach/grader/answer_key.hpp"

namespace motus::tools {

/// The language of what goes to pupils: French on every machine, unless --lang is given.
Language pupils_language(const Arguments& arguments);

Option assignment_option();
Option key_option();
Option key_sandbox_option();

struct Reference {
  std::optional<teach::Assignment> assignment;  ///< That of --assignment, without its cases.
  std::optional<teach::AnswerKey> key;          ///< That of --key, or the one that it holds.
};
Reference reference_of(const Arguments& arguments);

/// Runs the key in the sandbox, unless --no-sandbox is given.
teach::Json reply_of(const teach::AnswerKey& key, const teach::Json& request,
                     const Arguments& arguments);

/// `options`, with --game, --assignment, --dict and the reading options.
std::vector<Option> with_assignment_options(std::vector<Option> options);

/// The assignment that --assignment or else --game names, with its cases.
teach::Assignment assignment_of(const Arguments& arguments, const teach::CaseOptions& options);

/// `lexicon_of`. Throws for letters other than A to Z.
Lexicon load_assignment_lexicon(const Arguments& arguments);

}  // namespace motus::tools
