#include <nlohmann/json.hpp>
#include <set>

#include "harness/test.hpp"
#include "teach/assignment.hpp"
#include "teach/case_search.hpp"
#include "teach/mistakes.hpp"
#include "teach/protocol.hpp"
#include "teach/python_code.hpp"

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
}

// How many different lists of answers the right program and the ten mistaken ones give.
std::size_t programs_told_apart(const Assignment& assignment) {
  std::vector<std::string> answers(verdict_mistakes().size() + 1);
  const Task& task = *std::ranges::find(assignment.tasks, "teste_mot", &Task::function);
  BOOST_CHECK_LE(task.cases.size(), 16);
  for (const Case& item : task.cases) {
    answers.back() += std::get<std::string>(*item.returns);
    for (std::size_t i = 0; i + 1 < answers.size(); ++i) {
      answers[i] += verdict_mistakes()[i].verdict(std::get<std::string>(item.arguments[0]),
                                                  std::get<std::string>(item.arguments[1]));
    }
  }
  return std::set(answers.begin(), answers.end()).size();
}

BOOST_AUTO_TEST_CASE(a_few_cases_tell_every_mistake_apart) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    BOOST_CHECK_EQUAL(programs_told_apart(motus_assignment({.seed = seed})), 11);
  }
}

BOOST_AUTO_TEST_CASE(the_built_in_words_complete_a_list_that_is_too_poor) {
  BOOST_CHECK_EQUAL(
      programs_told_apart(motus_assignment({Lexicon(WordList{words_of("chat jardin")})})), 11);
}

BOOST_AUTO_TEST_CASE(patterns_are_counted_as_partitions_are) {
  BOOST_CHECK_EQUAL(every_pattern(2, 4).size(), 15);
  BOOST_CHECK_EQUAL(every_pattern(4, 2).size(), 128);
}

BOOST_AUTO_TEST_CASE(no_answer_goes_to_the_pupils_process) {
  const Case item{.function = "teste_mot",
                  .arguments = {std::string("ALLONS"), std::string("BALLES")},
                  .returns = std::string("alL..S")};
  CHECK_CONTAINS(expectations(item).dump(), "alL..S");
  BOOST_CHECK(!contains(call_request(item).dump() + load_request(item).dump(), "alL..S"));
  BOOST_CHECK(!contains(runner_program(), "def teste_mot"));
  BOOST_CHECK(stand_in("teste_mot").starts_with("def teste_mot("));
  BOOST_CHECK(!contains(stand_in("teste_mot"), "affiche_essais"));
}

BOOST_AUTO_TEST_SUITE_END()
