#include "cli/table.hpp"
#include "base/text.hpp"
#include "harness/test.hpp"
#include "motus/csv.hpp"

BOOST_AUTO_TEST_SUITE(table_test)

using namespace motus;
using namespace motus::test;
using namespace motus::tools;

BOOST_AUTO_TEST_CASE(columns_line_up_whatever_the_accents_and_colours) {
  Table table({{"Élève", Table::Align::left}, {"Note"}});
  table.add({"Zoé", "7"});
  table.add({"\x1B[1mMaëlys\x1B[0m", "12"});
  BOOST_CHECK_EQUAL(table.str(), "Élève   Note\nZoé        7\n\x1B[1mMaëlys\x1B[0m    12\n");
}

BOOST_AUTO_TEST_CASE(wrapping_keeps_french_punctuation_with_its_word) {
  BOOST_CHECK_EQUAL(join(wrap("été déjà fini ; oui", 8), "|"), "été déjà|fini ;|oui");
  BOOST_CHECK_EQUAL(join(wrap("le mot « banane » ici", 9), "|"), "le mot|« banane »|ici");
}

BOOST_AUTO_TEST_CASE(a_csv_cell_stays_one_cell) {
  BOOST_CHECK_EQUAL(csv_record({"a,b", "", "c\"d", "e\nf", "g;h"}),
                    "\"a,b\",,\"c\"\"d\",\"e\nf\",\"g;h\"");
  BOOST_CHECK_EQUAL(csv_record({"1,5", "b"}, ';'), "1,5;b");
}

BOOST_AUTO_TEST_CASE(a_csv_cell_is_never_a_formula) {
  BOOST_CHECK_EQUAL(csv_record({"=1+1", " @a", "+b", "-1+c", "-1.5"}), "'=1+1,' @a,'+b,'-1+c,-1.5");
}

BOOST_AUTO_TEST_SUITE_END()
