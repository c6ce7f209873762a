#include <nlohmann/json.hpp>
#include <set>

#include "assignment/case_search.hpp"
#include "harness/test.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/teach/assignment/mistakes.hpp"

BOOST_AUTO_TEST_SUITE(teach_cases_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(each_model_makes_its_mistake) {
  const auto check = [](const char* id, const char* guess, const char* target, const char* right,
                        const char* given) {
    BOOST_CHECK_EQUAL(right_verdict(Word(guess), Word(target)), right);
    BOOST_CHECK_EQUAL(find_mistake(id)->verdict(guess, target), given);
  };
  check("copies_not_counted", "AABA", "AACB", "AAb.", "AAba");
  check("placed_copy_cancels", "AAB", "BAA", "aAb", ".Ab");
  check("last_letter_skipped", "AB", "BA", "ab", ".b");
  check("first_copy_only", "AA", "AA", "AA", "Aa");
  check("wrong_word_searched", "AB", "AA", "A.", "Ab");
  check("nothing_misplaced", "AB", "BA", "ab", "..");
  check("placed_copy_counts_twice", "AABB", "ABAB", "AabB", "A.bB");
  check("one_pass_over_guess", "AAA", "BAB", ".A.", "aA.");
  check("one_pass_over_target", "AAB", "ABB", "A.B", "A.b");
  check("rightmost_copy_marked", "AAB", "BBA", "a.b", ".ab");
  check("unplaced_not_used_up", "AAB", "BBA", "a.b", "aab");
}

Assignment motus_assignment(const CaseOptions& options) {
  return with_cases(parse_assignment(std::string(built_in_assignment("motus")), "motus"), options);
}

// How many different lists of answers the right program and the eleven mistaken ones give.
std::size_t programs_told_apart(const Assignment& assignment) {
  std::vector<std::string> answers(verdict_mistakes().size() + 1);
  const Task& task = *std::ranges::find(assignment.tasks, "teste_mot", &Task::function);
  BOOST_CHECK_LE(task.cases.size(), 16);
  for (const Case& item : task.cases) {
    answers.back() += item.returns.value_or("").get<std::string>();
    for (std::size_t i = 0; i + 1 < answers.size(); ++i) {
      answers[i] += verdict_mistakes()[i].verdict(item.arguments[0].get<std::string>(),
                                                  item.arguments[1].get<std::string>());
    }
  }
  return std::set(answers.begin(), answers.end()).size();
}

BOOST_AUTO_TEST_CASE(a_few_cases_tell_every_mistake_apart) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    BOOST_CHECK_EQUAL(programs_told_apart(motus_assignment({.seed = seed})), 12);
  }
}

BOOST_AUTO_TEST_CASE(the_built_in_words_complete_a_list_that_is_too_poor) {
  BOOST_CHECK_EQUAL(
      programs_told_apart(motus_assignment({Lexicon(WordList{words_of("chat jardin")}), 0})), 12);
}

BOOST_AUTO_TEST_CASE(patterns_are_counted_as_partitions_are) {
  BOOST_CHECK_EQUAL(every_pattern(2, 4).size(), 15);
  BOOST_CHECK_EQUAL(every_pattern(4, 2).size(), 128);
}

BOOST_AUTO_TEST_SUITE_END()
