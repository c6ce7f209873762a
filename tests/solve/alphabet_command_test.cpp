#include "base/text.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(alphabet_command_test)

using namespace motus;
using namespace motus::test;

// Russian letters in their order, the last three past the 26th, and Latin ones in theirs.
constexpr std::u32string_view kRussian = U"АБЁЙЭЮЯабёйэюя";
constexpr std::u32string_view kLatin = U"ABDEXYZabdexyz";

std::string translated(std::string_view text, std::u32string_view from, std::u32string_view to) {
  std::string result;
  for (const char32_t c : code_points(text)) {
    append_utf8(result, from.find(c) == from.npos ? c : to[from.find(c)]);
  }
  return result;
}

std::string in_latin(std::string_view text) { return translated(text, kRussian, kLatin); }

std::string russian_list() {
  Random random(5);
  std::string list = "ЯБЁЮА 3\nЯЮЭАА 9\nЯЭЙЁБ 1\n";
  for (int i = 0; i < 120; ++i) {
    append_utf8(list, i % 3 == 0 ? U'А' : U'Я');
    for (int j = 0; j < 4; ++j) append_utf8(list, kRussian[random.below(7)]);
    list += " " + std::to_string(1 + random.below(50)) + "\n";
  }
  return list;
}

// Whatever a tool says in Russian, it says of the same words in Latin letters: so no code gets out.
BOOST_AUTO_TEST_CASE(every_tool_answers_as_it_does_from_a_to_z) {
  const Workspace russian;
  const Workspace latin;
  russian.write("list", russian_list());
  latin.write("list", in_latin(russian_list()));
  const std::string guesses = "ябёюа\nаэээа\nяяяяя\n?why\n?hint\n?count\nяюэаа\n?review\nn\nn\n";
  const std::pair<std::string, std::string> commands[] = {
      {"motus-solve ЯБЁЮА=Я..юА --format csv", ""},
      {"motus-solve ябёюа 20012 --format json --ultra-hard --strategy optimal", ""},
      {"motus-solve Я.э.. --has Ю --lacks Й --exclude ЯЮЭАА --color always", ""},
      {"motus-solve ЯБЁЮА=22220 ЯБЁЮА=20000", ""},
      {"motus-solve ЯБЁЮА=ЯЭ...", ""},
      {"motus-solve ЯБЁЮА=20012 АБЁЮА=20012", ""},
      {"motus-solve Я5 --has Э --lacks Э", ""},
      {"motus-solve --boards 2 ЯБЁЮА=22222,20012", ""},
      {"motus-solve --boards 2 ЯБЁЮА=22222,20012 --format json", ""},
      {"motus-solve --boards 2 ЯБЁЮА=-,20012", ""},
      {"motus-solve --interactive", "я5\nskip ЯЭЙЁБ\nябёюа\nЯ..юА\nundo\nяюэаа 22222\n"},
      {"motus-solve --review ЯБЁЮА ЯЭЙЁБ ЯЮЭАА --target ЯЮЭАА", ""},
      {"motus-solve --review ЯБЁЮА ЯЭЙЁБ --target ЯЯЯЯЯ --format json", ""},
      {"motus-solve --review ЯБЁЮА ЯЭЙЁБ --target ЯЮЭАА --format csv", ""},
      {"motus-solve --review ЯБЁЮА ЯЭЙЁБ --target ЯЮЭАА --hard", ""},
      {"motus-solve --game pendu Я_Э__ --missed Й", ""},
      {"motus-solve --game pendu Я_Э__ --format json", ""},
      {"motus-eval --game pendu", ""},
      {"motus-eval --game pendu --format json", ""},
      {"motus-eval --length 5 --format csv --strategy lookahead", ""},
      {"motus-eval --rules wordle --prior frequency --format json", ""},
      {"motus-eval --opener ЯБЁЮА --strategy optimal --hard --checkpoint saved --tree t", ""},
      {"motus-eval --opener ЯБЁЮА --strategy optimal --hard --checkpoint saved", ""},
      {"motus-eval --verify t", ""},
      {"motus-eval --length 5 --first-letter Я --strategy optimal --ultra-hard", ""},
      {"motus-eval --length 5 --tree-format selby --tree t >/dev/null && cat t", ""},
      {"motus-eval --verify t --format csv", ""},
      {"motus-eval --verify -", "ябёюа,яюэаа\nяэйёб\n"},
      {"motus-eval --length 5 --strategy optimal --tries 2 --format json", ""},
      {"motus-eval --opener ЯЯЯЯЯ", ""},
      {"motus-eval --compare ЯБЁЮА,ЯЮЭАА+ЯЭЙЁБ --strategy optimal", ""},
      {"motus-eval --length 5 --rank-openers 2 --format csv", ""},
      {"motus-eval --length 5 --rank-openers 2 --strategy optimal", ""},
      {"motus-eval --secrets -", "яюэаа\nяяяяя\n"},
      {"motus-eval --length 5 --boards 2 --games 5", ""},
      {"motus-eval --length 5 --boards 2 --games 5 --format json", ""},
      {"motus-play --target ЯЮЭАА", guesses},
      {"motus-play --length 5 --seed 1 --hard --screen-reader", guesses + "?giveup\n"},
      {"motus-play --game pendu --seed 1 --tries 3", "я\nЯ\nаб\nй\nё\nэ\nю\nб\nа\n"},
      {"motus-teach transcript --target ЯЮЭАА ябёюа яюэаа", ""},
      {"motus-teach words --format csv", ""}};
  for (const auto& [command, input] : commands) {
    const std::size_t end = std::min(command.find(" --"), command.size());
    const auto with = [&, typed = command](const std::string& options) {
      return typed.substr(0, end) + options + typed.substr(end);
    };
    const Outcome found = run(russian, with(" --dict list --alphabet ru"), input);
    const Outcome expected = run(latin, in_latin(with(" --dict list")), in_latin(input));
    std::string text = in_latin(found.out + found.err);
    const std::string_view field = "  \"alphabet\": \"ru\",\n";
    if (contains(text, field)) text.erase(text.find(field), field.size());
    BOOST_TEST_CONTEXT(command) {
      BOOST_CHECK_EQUAL(text, expected.out + expected.err);
      BOOST_CHECK_EQUAL(found.code, expected.code);
      BOOST_CHECK_NE(text, found.out + found.err);
    }
  }
}

constexpr const char* kSums = "1+2=3\n2+1=3\n3-1=2\n3-2=1\n2*2=4\n4/2=2\n";

Outcome on_sums(const std::string& command, std::string_view input = {}) {
  const Workspace workspace;
  workspace.write("sums", kSums);
  return run(workspace, command + " --dict sums --alphabet auto --rules wordle", input);
}

BOOST_AUTO_TEST_CASE(a_row_is_split_at_its_last_sign_and_takes_digits) {
  for (const std::string row : {"1+2=3=10221", "'1+2=3 10221'", "1+2=3=🟨⬛🟩🟩🟨"}) {
    CHECK_CONTAINS(on_sums("motus-solve " + row).out,
                   "1+2=3  10221\n\n1 word left, 5 tries to go\n3-2=1\n");
  }
  CHECK_CONTAINS(on_sums("motus-solve 1+2=3").err, "has no verdict");
  CHECK_CONTAINS(on_sums("motus-solve 1+2=3=1022").err, "has 4 tiles");
  CHECK_CONTAINS(on_sums("motus-solve 3-1=2=2-122").err, "use the digits");
  CHECK_CONTAINS(on_sums("motus-solve .-.=.").out, "\n3-1=2 3-2=1\n");
  CHECK_CONTAINS(on_sums("motus-solve --boards 2 1+2=3=22222,10221").out, "3-2=1");
  CHECK_CONTAINS(on_sums("motus-solve --review 1+2=3 3-2=1 --target 3-2=1").out, "10221");
  CHECK_CONTAINS(on_sums("motus-solve --interactive", "1+2=3\n10221\n22222\n").out, "3-2=1  22222");
  CHECK_CONTAINS(on_sums("motus-eval --opener 1+2=3 --format csv").out, "3-2=1,2,1+2=3 3-2=1\n");
  CHECK_CONTAINS(on_sums("motus-play --target 3-2=1", "1+2=3\n").out, "1 0 2 2 1\n");
}

BOOST_AUTO_TEST_CASE(the_games_without_a_list_keep_the_letters_too) {
  BOOST_CHECK_EQUAL(run("motus-teach verdict --alphabet tr ılık ilık").out, ".LIK\n");
  BOOST_CHECK_EQUAL(run("motus-teach verdict --alphabet de ßaß aßs").out, "ßa.\n");
  BOOST_CHECK_EQUAL(run("motus-teach verdict --alphabet auto 1+2=3 3-2=1").out, "10221\n");
  const Outcome simple =
      run("motus-play --game simple --alphabet sv --target Åskö", "aska\nåtkö\n");
  for (const char* line : {"Å _ _ _ #", "starting with Å", "Å _ k ö #"})
    CHECK_CONTAINS(simple.out, line);
  const Outcome hangman =
      run("motus-play --game pendu --alphabet el --target λόγος", "ο\nσ\nλ\nγ\n");
  for (const char* line : {"_ο_ος\n", "λογος\n"}) CHECK_CONTAINS(hangman.out, line);
}

BOOST_FIXTURE_TEST_CASE(a_tree_names_its_alphabet_and_escapes_its_symbols, Workspace) {
  write("odd", "a\"b\na\\b\na<b\n");
  const std::string options = " --dict odd --alphabet auto --length 3";
  BOOST_CHECK_EQUAL(run(*this, "motus-eval --tree t --html h" + options).code, 0);
  BOOST_CHECK_EQUAL(run(*this, "motus-eval --verify t" + options).code, 0);
  BOOST_CHECK(is_utf8(read("h")));
  CHECK_CONTAINS(read("h"), R"(!A\u003cB )");
  CHECK_CONTAINS(run(*this, "motus-eval --verify t").err, "give --alphabet auto");
  CHECK_CONTAINS(read("t"), R"("version":2)");
  CHECK_CONTAINS(run(*this, "motus-eval --tree t --tree-format lines" + options).err,
                 "use --tree-format json");
}

BOOST_AUTO_TEST_CASE(a_stored_tree_and_checkpoint_in_swedish_open) {
  const Workspace workspace;
  const std::string stored = source_path("tests/solve/stored/swedish");
  const std::string options = " --alphabet sv --length 3 --dict " + shell_word(stored + ".txt");
  const Outcome tree = run("motus-eval --verify " + shell_word(stored + "_tree.json") + options);
  BOOST_CHECK_EQUAL(tree.err, "");
  CHECK_CONTAINS(tree.out, "BÖL");
  const Outcome resumed =
      run(workspace, "cp " + shell_word(stored + "_checkpoint.json") +
                         " c && motus-eval --strategy optimal --checkpoint c" + options);
  CHECK_CONTAINS(resumed.err, "esum");
  CHECK_CONTAINS(resumed.out, "Proven");
}

BOOST_AUTO_TEST_CASE(what_has_no_meaning_in_another_alphabet_is_refused) {
  CHECK_CONTAINS(run("motus-eval --alphabet sv").err, "give a list with --dict");
  CHECK_CONTAINS(run("motus-solve --alphabet en --rules wordle").err, "give a list with --dict");
  CHECK_CONTAINS(run("motus-play --daily --alphabet sv").err, "give a list with --dict");
  CHECK_CONTAINS(run("motus-solve --for wordle --alphabet sv --dict -", "åskor").err,
                 "do not go together");
  CHECK_CONTAINS(run("motus-teach tests --alphabet sv").err, "A to Z");
  BOOST_CHECK_EQUAL(run("motus-solve B --alphabet auto").out, run("motus-solve B").out);
}

BOOST_AUTO_TEST_SUITE_END()
