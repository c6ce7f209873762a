#include "harness/process.hpp"
#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(list_code_test)

using namespace motus;
using namespace motus::test;

std::string sample(const std::string& name) {
  return " '" + source_path("tests/words/list_cases/" + name) + "' ";
}

Outcome words_of_sample(const std::string& name, const std::string& options = {}) {
  return run("motus-teach words --dict" + sample(name) + options);
}

constexpr const char* kFive = "KOALA\nLAPIN\nPANDA\nTIGRE\nZEBRE\n";

BOOST_AUTO_TEST_CASE(the_words_of_code_are_its_strings) {
  BOOST_CHECK_EQUAL(words_of_sample("call_list.java").out, kFive);
  for (const char* name : {"php_array.php", "php_one_line.php", "r_vector.R"}) {
    BOOST_CHECK_EQUAL(words_of_sample(name).out, "KOALA\nLAPIN\nTIGRE\nZEBRE\n");
  }
  for (const char* name : {"go_slice.go", "dump.sql"}) {
    BOOST_CHECK_EQUAL(words_of_sample(name).out, "LAPIN\nTIGRE\nZEBRE\n");
  }
}

BOOST_AUTO_TEST_CASE(two_arrays_are_a_choice) {
  for (const auto& [name, choice] :
       {std::pair{"second_array.ts", "lists.words (2), lists.valid (3)"},
        {"second_array.js", "wordList (2), accepted (3)"},
        {"second_array.json", "words (2), valid (3)"}}) {
    const Outcome outcome = words_of_sample(name);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, std::string(": ") + choice + "; name one with --column");
    BOOST_CHECK_EQUAL(words_of_sample(name, "--column all").out, kFive);
  }
  CHECK_CONTAINS(words_of_sample("two_vectors.cc").err, ": first (2), other (2);");
  BOOST_CHECK_EQUAL(words_of_sample("two_vectors.cc", "--column other").out, "KOALA\nZEBRE\n");
}

BOOST_AUTO_TEST_CASE(a_few_strings_beside_a_long_list_are_no_choice) {
  const std::string words = "mots = [" + repeated("'chat', ", 30) + "]\n";
  const std::string colours = "couleurs = ['rouge', 'jaune', 'bleu']\n";
  BOOST_CHECK_EQUAL(read_as(words + colours), "CHAT");
  BOOST_CHECK_EQUAL(account_of(words + colours).other_lists.at(0).entries, 3);
  BOOST_CHECK_EQUAL(read_as(words + colours, "all"), "BLEU CHAT JAUNE ROUGE");
  BOOST_CHECK_EQUAL(read_as(colours + words), "CHAT");
  BOOST_CHECK_EQUAL(read_as(colours + "others" + words.substr(4)), "list.ambiguous");
}

// Far into a list, simple strings are read by a loop of their own. A space before a comma stops
// that.
BOOST_AUTO_TEST_CASE(a_long_list_reads_alike_with_and_without_its_fast_path) {
  const std::vector<std::string> odd{R"("a, b")", R"('l\'eau')",  R"("\u00e9t\u00e9")", "'x-y'",
                                     "name",      "12",           R"("aujourd'hui")",   "''",
                                     "['loup']",  "# note\n'rat'"};
  Random random(2);
  std::vector<std::string> items;
  while (items.size() < 4000) {
    const std::string word = '"' + random_word(random, 5, 26).str() + '"';
    items.push_back((random.below(9) == 0 ? "\r\n" : "") +
                    (items.size() > 100 && random.below(20) == 0 ? random.pick(odd) : word));
  }
  const auto read = [&](const char* comma, const char* column) {
    const std::string code = "x = {all: [" + join(items, comma) + "], few: ['chat', 'ours']}";
    const ListReading reading = parse_list(code, "", {column});
    return spaced(reading.list.words) + join(full_account("", reading, Language::english), "\n");
  };
  for (const char* column : {"x.all", "few"})
    BOOST_CHECK(read(", ", column) == read(" , ", column));
  CHECK_CONTAINS(read(", ", "x.all"), "x-y");
}

BOOST_AUTO_TEST_CASE(long_json_reads_alike_with_and_without_that_path) {
  const std::vector<std::string> odd{R"("a, b")", R"("\u00e9t\u00e9")", R"("x-\"y")", "12", "null",
                                     R"("")"};
  Random random(3);
  std::vector<std::string> items;
  while (items.size() < 1000) {
    const std::string word = '"' + random_word(random, 5, 26).str() + '"';
    items.push_back((random.below(9) == 0 ? "\n" : "") +
                    (random.below(20) == 0 ? random.pick(odd) : word));
  }
  const auto read = [&](const char* comma) {
    const ListReading reading = parse_list("[" + join(items, comma) + "]", "");
    return spaced(reading.list.words) + join(full_account("", reading, Language::english), "\n");
  };
  BOOST_CHECK(read(",") == read(" ,"));
  CHECK_CONTAINS(read(","), "x-\"y");
}

BOOST_AUTO_TEST_CASE(the_list_that_is_not_chosen_is_counted_in_every_tool) {
  CHECK_CONTAINS(words_of_sample("second_array.ts", "--column words").err,
                 "2 words, 0 duplicates merged, 0 entries skipped, 3 left out in other lists");
  CHECK_CONTAINS(words_of_sample("second_array.json", "--column words --format json").out,
                 "\"valid\"");
  const std::string options = " --rules wordle --column words --dict" + sample("second_array.json");
  for (const char* tool : {"motus-solve", "motus-eval", "motus-play --seed 1"}) {
    CHECK_CONTAINS(run(tool + options).err, "3 entries of other lists left out, such as \"valid\"");
  }
}

BOOST_AUTO_TEST_CASE(targets_and_guesses_each_choose_their_list) {
  const std::string file = sample("targets_and_guesses.ts");
  const std::string both = " --targets-column answers --guesses-column allowed";
  const std::string two_files = "--targets" + file + "--guesses" + file;
  for (const std::string& files : {"--dict" + file, "--dict - <" + file, two_files}) {
    const std::string options = files + both;
    const Outcome targets = run("motus-teach words " + options);
    BOOST_CHECK_EQUAL(targets.out, "LAPIN\nTIGRE\n");
    BOOST_CHECK(!contains(targets.err, "left out"));
    BOOST_CHECK_EQUAL(run("motus-teach words --all-targets " + options).out, kFive);
  }
  const std::string solved = run("motus-solve --rules wordle --dict" + file + both).out;
  CHECK_CONTAINS(solved, "PANDA");
  BOOST_CHECK_EQUAL(run("motus-teach words --guesses" + file + "--guesses-column allowed").out,
                    "KOALA\nPANDA\nZEBRE\n");
  CHECK_CONTAINS(run("motus-solve B --guesses-column allowed").err, "without --guesses");
  CHECK_CONTAINS(run("motus-solve B --targets - --targets-column 2", "banane\n").err,
                 "--targets-column has no effect");
}

BOOST_AUTO_TEST_CASE(one_rule_serves_every_language) {
  for (const char* code : {
           R"(pub const MOTS: &[&'static str; 2] = &["chat", "chien"];)",
           R"(let mots = vec!["chat".to_string(), String::from("chien")];)",
           "/* Don't edit,\nor\nmove */\nchar* mots[N] = {\n\"chat\", \"chien\", NULL};",
           R"(const std::array<std::string, 2> mots{{"chat"s, "chien"s}};)",
           "string[] mots = new string[]\n{\n  \"chat\",\n  \"chien\"\n};",
           R"(Set<String> mots = new HashSet<>(Arrays.asList("chat", "chien"));)",
           "val mots = listOf(\n\"chat\", // l'un\n\"chien\" // (l'autre)\n)",
           "<?php\nreturn [0 => 'chat', 1 => 'chien'];",
           "INSERT\u00A0INTO m VALUES\u00A0('chat'),\u00A0('chien');",
           "export default ['chat', 'chien']",
           "-- l'un\nlocal mots = {'chat', 'chien'}",
           R"(mots = { {mot = "chat", n = 2}, {mot = "chien", n = 3} })",
           "import (\n\"fmt\"\n\"strings\"\n)\nvar mots = `chat\nchien\n`\n",
           R"(var mots = map[string]struct{}{"chat": {}, "chien": {}})",
           "mots = \"chat\", \"chien\"\n",
           "const mots = 'chat\\nchien'.split('\\n');",
           R"(insert into m (mot, sens) values ('chat', 'felin');
              insert into m (mot, sens) values ('chien', 'canin'), ('aujourd''hui', 'jour');)",
           "INSERT INTO \"public\".\"m\" VALUES (1,'chat'),(2,'chien') ON CONFLICT DO NOTHING;",
       }) {
    check_forms({{code, "CHAT CHIEN"}});
  }
}

BOOST_AUTO_TEST_CASE(the_program_around_a_list_gives_no_word) {
  const std::string game = R"py("""Le jeu
du
pendu"""
import random
def milieu(mot):
    return mot[(len(mot) // 2)]
LEXIQUE = ["chat", "chien"]
VOYELLES = ["a", "e"]
reglages = {"couleur": "rouge"}
titre = Label(text="Pendu", font=("Arial", 12, "bold"))
if input("Encore") in ["oui", "yes"]:
    print("Bravo", reglages["couleur"])
)py";
  BOOST_CHECK_EQUAL(read_as(game), "CHAT CHIEN");
  BOOST_CHECK_EQUAL(
      read_as(R"(function f(s){return s.replace(/['(]/g,"")}var m=["chat","chien"];)"),
      "CHAT CHIEN");
  BOOST_CHECK_EQUAL(read_as("n = len(x)\nprint('Bravo !')\n"), "list.empty");
  const std::string calls = "print('Bravo')\nprint('Perdu')\n";
  BOOST_CHECK_EQUAL(read_as(calls), "list.no_word_column");
  BOOST_CHECK_EQUAL(read_as(calls, "print"), "BRAVO PERDU");
  BOOST_CHECK_EQUAL(read_as(repeated("mots.add(\"chat\");\n", 10)), "CHAT");
  BOOST_CHECK_EQUAL(read_as("chat\nchien\nmots = ['loup']\n"), "CHAT CHIEN");
  BOOST_CHECK_EQUAL(read_as("chat (\"cat\")\nchien (\"dog\")\n"), "CHAT CHIEN");
}

BOOST_AUTO_TEST_CASE(lists_are_told_apart_by_their_names) {
  const char* languages = R"({"en": {"words": ["cat"]}, "fr": {"words": ["chat"]}})";
  const char* tables =
      "INSERT INTO a1 VALUES ('chat');\nINSERT INTO verbes VALUES ('boire', 'bu'), ('lire', 'lu');";
  check_forms({
      {languages, "list.ambiguous"},
      {languages, "list.ambiguous", "words"},
      {languages, "CHAT", "fr"},
      {languages, "CAT", "en.words"},
      {languages, "list.no_column", "de"},
      {"words = {words: ['chat'], valid: ['loup']}", "CHAT", "words"},
      {"all = ['chat']\nfew = ['loup']", "list.ambiguous"},
      {"all = ['chat']\nfew = ['loup']", "CHAT LOUP", "all"},
      {tables, "list.ambiguous"},
      {tables, "list.ambiguous", "verbes"},
      {tables, "BU LU", "verbes.2"},
      {R"(m = Map.of("easy", List.of("chat", "rat"), "hard", List.of("loup", "ours"));)",
       "LOUP OURS", "hard"},
      {"answers5 = ['tigre']\nguesses5 = ['lapin']", "list.ambiguous"},
      {R"(a = c("chat", "loup"); autres = c("rat", "ours", "lion", "cerf"))", "list.ambiguous"},
      {R"({"meta": {"author": "Paul"}, "words": ["chat"]})", "CHAT"},
      {R"({"4": {"words": ["chat"]}, "5": {"words": ["chien"]}})", "CHAT CHIEN"},
  });
  const std::string many = "return [" + repeated("'chat', ", 10) + "]\n";
  BOOST_CHECK_EQUAL(read_as("mots = ['loup']\n" + many), "list.ambiguous");
  BOOST_CHECK_EQUAL(read_as("mots = ['loup']\n" + many, "return@2"), "CHAT");
}

BOOST_AUTO_TEST_CASE(a_list_with_a_lost_quote_or_bracket_is_refused) {
  check_forms({{"mots = ['chat', 'chien'\nprint(mots)\n", "list.broken"},
               {"mots = [\"chat\", \"loup, \"chien\"]", "list.broken"},
               {R"({"words": ["chat"], "valid": ["lo)", "list.broken"}});
}

BOOST_AUTO_TEST_SUITE_END()
