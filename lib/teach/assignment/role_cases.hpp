#pragma once

#include <vector>

#include "assignment/case_words.hpp"

/// The cases of each role, in one spelling. roles.cpp says which role has which.
namespace motus::teach {

// In value_cases.cpp.
std::vector<Case> verdict_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> placed_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> valid_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> moment_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> score_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> choice_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> loading_cases(const Writer& writer, CaseWords& case_words);

/// One move for each check of the function, which that check alone refuses where it can.
Strings refused_moves(const Writer& writer, const SampleGame& sample);

// In dialogue_cases.cpp.
std::vector<Case> asking_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> secret_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> word_round_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> hangman_round_cases(const Writer& writer, CaseWords& case_words);

/// What a round shows once `now.earlier` is played; any one of them will do.
Strings round_screens(const Writer& writer, const Situation& now);

// In session_cases.cpp.
std::vector<Case> session_cases(const Writer& writer, CaseWords& case_words);
std::vector<Case> score_file_cases(const Writer& writer, CaseWords& case_words);

}  // namespace motus::teach
