#include "harness/test.hpp"
#include "motus/teach/grader/report.hpp"

BOOST_AUTO_TEST_SUITE(decision_test)

using namespace motus::teach;

// One function is right, and two are in doubt for the same reason.
struct Doubtful {
  Doubtful() {
    report.marks = {{.task = &assignment.tasks[0], .points = 2},
                    {&assignment.tasks[1], Status::check, doubt, {}, 0},
                    {&assignment.tasks[2], Status::check, doubt, {}, 0}};
  }

  Report decided(const Decision& decision) const {
    return with_decision(report, assignment, decision);
  }

  Assignment assignment{.tasks = {{.function = "a", .points = 2},
                                  {.function = "b", .points = 3},
                                  {.function = "c", .points = 4}},
                        .teacher_items = {{"style", "Style", 1}}};
  Remark doubt{"reason.window"};
  Report report{.status = Status::check, .reasons = {doubt}};
};

BOOST_FIXTURE_TEST_CASE(a_row_is_firm_once_each_doubt_has_its_points, Doubtful) {
  const Report half = decided({.functions = {{"b", 1.5}}});
  BOOST_CHECK(half.status == Status::check && half.points() == 3.5);
  BOOST_CHECK_EQUAL(half.reasons.size(), 1);
  const Report whole = decided({.functions = {{"b", 1.5}, {"c", 4}}});
  BOOST_CHECK(whole.status == Status::graded && whole.points() == 7.5 && whole.reasons.empty());
  BOOST_CHECK(!whole.marks[1].passed() && whole.marks[2].passed());
}

BOOST_FIXTURE_TEST_CASE(a_doubt_on_the_files_stays_until_the_row_is_settled, Doubtful) {
  report.reasons.push_back({"class.versions"});
  BOOST_CHECK(decided({.functions = {{"b", 3}, {"c", 4}}}).status == Status::check);
  const Report settled = decided({.functions = {{"b", 0}, {"c", 0}}, .is_settled = true});
  BOOST_CHECK(settled.status == Status::graded && settled.points() == 2);
  BOOST_CHECK(!settled.marks[0].is_decided && !settled.marks[1].passed());
}

// As when the assignment is changed after the row was settled.
BOOST_FIXTURE_TEST_CASE(a_new_doubt_opens_a_settled_row_again, Doubtful) {
  const Report opened = decided({.functions = {{"b", 3}}, .is_settled = true});
  BOOST_CHECK(opened.status == Status::check && opened.marks[2].status == Status::check);
}

BOOST_FIXTURE_TEST_CASE(a_blank_is_zero_only_while_the_row_is_settled, Doubtful) {
  const Report settled = decided({.is_settled = true, .zeros = {"b", "c"}});
  BOOST_CHECK(settled.status == Status::graded && settled.points() == 2);
  BOOST_CHECK(decided({.zeros = {"b", "c"}}).status == Status::check);
}

BOOST_FIXTURE_TEST_CASE(work_that_was_not_graded_has_points_only_while_some_are_given, Doubtful) {
  report = {.status = Status::not_graded, .reasons = {{"class.nothing"}}};
  for (const Task& task : assignment.tasks) report.marks.push_back({&task, Status::not_graded});
  BOOST_CHECK(!decided({.items = {{"style", 1}}, .comment = "Absent."}).points());
  BOOST_CHECK(decided({.functions = {{"a", 1}}}).points() == 1);
  BOOST_CHECK(decided({.is_settled = true}).points() == 0);
  BOOST_CHECK(decided({.total = 7}).total() == 7);
}

BOOST_FIXTURE_TEST_CASE(points_for_other_work_are_to_check_until_they_are_settled, Doubtful) {
  Decision decision{.functions = {{"b", 3}, {"c", 4}}, .is_stale = true};
  BOOST_CHECK(decided(decision).status == Status::check && decided(decision).points() == 9);
  decision.is_settled = true;
  BOOST_CHECK(decided(decision).status == Status::graded);
}

BOOST_FIXTURE_TEST_CASE(points_made_for_another_assignment_stay_in_range, Doubtful) {
  const Report other =
      decided({.functions = {{"a", -1}, {"b", 9}, {"z", 5}}, .items = {{"style", 2}, {"z", 1}}});
  BOOST_CHECK(other.points() == 3 && other.item_points() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
