#include "motus/alphabet.hpp"

#include <set>

#include "harness/process.hpp"
#include "motus/batch.hpp"
#include "motus/engine.hpp"
#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(alphabet_test)

using namespace motus;
using namespace motus::test;

std::string spelled_list(const ListReading& reading) {
  return join(reading.alphabet.spell(reading.list.words), " ");
}

ListReading reading_in(const char* name, const std::string& bytes) {
  return parse_list(bytes, "list.txt", {.alphabet = Alphabet::named(name)});
}

std::string list_in(const char* name, const std::string& bytes) {
  return spelled_list(reading_in(name, bytes));
}

// `count` symbols without case.
std::string ideographs(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) append_utf8(text, U'一' + i);
  return text;
}

BOOST_AUTO_TEST_CASE(each_language_has_its_own_letters_cases_and_order) {
  const char* const cases[][3] = {{"fr", "œuf\nété\n", "ETE OEUF"},
                                  {"en", "naïve\n", "NAIVE"},
                                  {"it", "però\n", "PERO"},
                                  {"pt", "maçã\n", "MACA"},
                                  {"es", "oso\nñus\nnúñ\n", "NUÑ ÑUS OSO"},
                                  {"de", "bar\näße\nast\nGRUẞ\n", "AST ÄẞE BAR GRUẞ"},
                                  {"sv", "öra\nära\nåra\nzoo\nidé\n", "IDE ZOO ÅRA ÄRA ÖRA"},
                                  {"fi", "pöytä\nšakki\n", "PÖYTÄ SAKKI"},
                                  {"da", "åle\nøre\nære\n", "ÆRE ØRE ÅLE"},
                                  {"no", "bjørn\nbjorn\n", "BJORN BJØRN"},
                                  {"pl", "żal\nźle\nłoś\nmak\nlas\n", "LAS ŁOŚ MAK ŹLE ŻAL"},
                                  {"nl", "ruïne\nĳs\n", "IJS RUINE"},
                                  {"cs", "čaj\ncas\nčas\n", "CAS ČAJ ČAS"},
                                  {"hu", "őrt\nört\nort\n", "ORT ÖRT ŐRT"},
                                  {"ro", "ţară\nțară\ntara\n", "TARA ȚARĂ"},
                                  {"he", "שָׁלוֹם\nשלומ\n", "שלום"},
                                  {"tr", "ilk\nılk\nİLK\nILK\nÎma\nkâr\n", "ILK İLK İMA KAR"},
                                  {"ru", "ёж\nеж\nйо\nио\nя\u0301д\n", "ЕЖ ЁЖ ИО ЙО ЯД"},
                                  {"el", "λόγος\nΛΟΓΟΣ\nπρωΐ\n", "ΠΡΩΙ ΛΟΓΟΣ"},
                                  {"auto", "Été\nete\nßa\n", "ẞA ETE ÉTÉ"},
                                  {"auto", "ılk\nilk\n", "ILK İLK"},
                                  {"sv", "a\u030Ara\n", "ÅRA"}};
  for (const auto& [name, text, expected] : cases) BOOST_CHECK_EQUAL(list_in(name, text), expected);
  BOOST_CHECK_EQUAL(error_code([] { Alphabet::named("xx"); }), "option.bad_choice");
  BOOST_CHECK_EQUAL(error_code([] { Alphabet::named("tr").word("wax"); }), "word.not_in_alphabet");
}

BOOST_AUTO_TEST_CASE(every_letter_reads_back_in_both_cases_and_has_one_key) {
  for (const std::string_view name : Alphabet::names()) {
    const Alphabet alphabet = name == "auto" ? Alphabet::of(ideographs(64)) : Alphabet::named(name);
    const std::string letters = alphabet.letters();
    BOOST_CHECK(alphabet.encode(alphabet.spell(letters)) == letters);
    BOOST_CHECK(alphabet.encode(alphabet.spell_in_lower_case(letters)) == letters);
    BOOST_CHECK_MESSAGE(std::ranges::is_permutation(join(alphabet.keyboard(), ""), letters), name);
  }
}

BOOST_AUTO_TEST_CASE(auto_keeps_signs_and_digits_up_to_its_limit) {
  BOOST_CHECK_EQUAL(list_in("auto", "54-36=18\n8/4+9=11\n"), "54-36=18 8/4+9=11");
  BOOST_CHECK_EQUAL(list_in("auto", "1+2=3, 3-2=1, 2*2=4"), "1+2=3 2*2=4 3-2=1");
  BOOST_CHECK_EQUAL(list_in("auto", "10009\n10007\n"), "10007 10009");
  BOOST_CHECK_EQUAL(list_in("auto", "[10009, 10007]"), "10007 10009");
  BOOST_CHECK_EQUAL(list_in("auto", "const title = 'Nerdle';\nconst all = ['1+2=3', '3-2=1'];"),
                    "1+2=3 3-2=1");
  BOOST_CHECK_EQUAL(list_in("auto", "rank,word,count\n1,кот,70\n2,дом,12\n"), "ДОМ КОТ");
  BOOST_CHECK_EQUAL(list_in("ru", "слово,частота\nкот,70\nдом,12\n"), "ДОМ КОТ");
  BOOST_CHECK_EQUAL(list_in("ru", "1;кот;70\n2;дом;12\n3;лес;9\n"), "ДОМ КОТ ЛЕС");
  BOOST_CHECK_EQUAL(Alphabet::of(ideographs(kMaxSymbols)).letters().size(), kMaxSymbols);
  BOOST_CHECK_EQUAL(error_code([] { Alphabet::of(ideographs(kMaxSymbols + 1)); }),
                    "alphabet.too_many");
}

BOOST_AUTO_TEST_CASE(two_lists_share_their_symbols_and_one_stands_in_for_the_other) {
  const Lexicon both = lexicon_of(reading_in("auto", "31\n"), reading_in("auto", "20\n"));
  BOOST_CHECK_EQUAL(join(both.alphabet().spell(both.guesses({2})), " "), "20 31");
  const Lexicon one = lexicon_of(reading_in("it", "però\n"), std::nullopt);
  BOOST_CHECK_EQUAL(spaced(one.guesses({4})), "PERO");
  BOOST_CHECK_GT(lexicon_of(reading_in("fr", "chat\n"), std::nullopt).guesses({4}).size(), 1000);
}

BOOST_AUTO_TEST_CASE(words_of_another_alphabet_are_refused) {
  const ListReading reading = reading_in("sv", "åra\nära\n");
  const Word plain("ARA");
  BOOST_CHECK_EQUAL(error_code([&] { Lexicon(reading.list).has_weights(); }), "alphabet.other");
  BOOST_CHECK_EQUAL(error_code([&] { lexicon_of(reading, reading_in("da", "åra\n")); }),
                    "alphabet.other");
  const Engine engine(lexicon_of(reading), {.rules = Rules::wordle});
  BOOST_CHECK_EQUAL(error_code([&] { engine.advise({3}, {{plain, Verdict(3)}}); }),
                    "alphabet.other");
  BOOST_CHECK_EQUAL(error_code([&] { engine.advise_on(GameSoFar(Rules::wordle, {}, {})); }),
                    "alphabet.other");
  std::uint8_t code = 0;
  BOOST_CHECK_EQUAL(error_code([&] {
                      TargetBatch({&plain, 1}).verdicts({reading.list.words.data(), 1}, {&code, 1});
                    }),
                    "alphabet.other");
}

BOOST_AUTO_TEST_CASE(the_kernel_and_the_sort_agree_with_plain_ones_on_every_code) {
  const Alphabet alphabet = Alphabet::of(ideographs(kMaxSymbols));
  const std::string letters = alphabet.letters();
  Random random(1);
  for (const int length : {5, 12}) {
    std::vector<Word> words;
    for (int i = 0; i < 700; ++i) {
      std::string codes;
      // Half are of three letters that are 32 apart or last, so that they repeat and could collide.
      for (int j = 0; j < length; ++j) {
        codes += letters[i % 2 == 0 ? random.below(64)
                                    : std::min<std::size_t>(32 * random.below(3), 63)];
      }
      words.push_back(Word::unchecked(codes));
    }
    std::vector<std::uint32_t> found(words.size() * words.size());
    TargetBatch(words).verdicts(words, found);
    std::vector<std::uint32_t> expected;
    for (const Word& guess : words) {
      for (const Word& target : words) expected.push_back(code_of(verdict(guess, target)));
    }
    BOOST_CHECK(found == expected);
    const std::set<Word> sorted(words.begin(), words.end());
    BOOST_CHECK(
        std::ranges::equal(Lexicon(WordList{words}, {}, alphabet).targets({length}), sorted));
  }
}

BOOST_AUTO_TEST_CASE(a_list_in_another_code_page_is_read_once_that_is_named) {
  const char* const cases[][4] = {{"ru", "windows-1251", "\xEA\xEE\xF8\xEA\xE0\n", "КОШКА"},
                                  {"ru", "koi8-r", "\xCB\xCF\xDB\xCB\xC1\n", "КОШКА"},
                                  {"pl", "windows-1250", "\xB3\xB9ka\n", "ŁĄKA"},
                                  {"pl", "iso-8859-2", "\xB3\xB1ka\n", "ŁĄKA"},
                                  {"el", "iso-8859-7", "\xB6\xF1\xE7\xF2\n", "ΑΡΗΣ"},
                                  {"tr", "windows-1254", "k\xFD\xFE\n", "KIŞ"},
                                  {"ru", "utf-8", "кошка\nмы\xD1\n", "КОШКА"},
                                  {"fr", "utf-8", "Être\n\xE9t\xE9\n", "ETRE"},
                                  {"auto", "cp1251", "\xEC\xE0\xEC\xE0\n", "МАМА"}};
  for (const auto& [alphabet, encoding, bytes, word] : cases) {
    const Workspace home;
    home.write("list", bytes);
    const std::string words = "motus-teach words --dict list --alphabet " + std::string(alphabet);
    const Outcome refused = run(home, words);
    BOOST_CHECK_EQUAL(refused.code, 2);
    CHECK_CONTAINS(refused.err, "--encoding");
    BOOST_CHECK_EQUAL(run(home, words + " --encoding " + encoding).out, word + std::string("\n"));
  }
}

BOOST_AUTO_TEST_CASE(windows_1252_is_doubted_where_it_does_not_look_right) {
  const auto is_doubted = [](const ListReading& reading) {
    return contains(short_account("list", reading.account, Language::english), "Windows-1252");
  };
  BOOST_CHECK_EQUAL(list_in("sv", "\xE5ra\n"), "ÅRA");
  BOOST_CHECK(!is_doubted(reading_in("sv", "\xE5ra\n")));
  BOOST_CHECK(
      !is_doubted(parse_list("\xE9t\xE9\nc\x9Cur\n\xE0\nmi-\xE9t\xE9\n\xE9t\xE9)\n", "list")));
  BOOST_CHECK(is_doubted(parse_list("chat\n\x82t\x82\n", "list")));                  // DOS
  BOOST_CHECK_EQUAL(read_as("chat\nd\xEClat\n"), "list.other_letters_or_encoding");  // Czech
  BOOST_CHECK(is_doubted(reading_in("auto", "kalem\nk\xFD\xFE\n")));
}

BOOST_AUTO_TEST_CASE(each_sample_keeps_its_letters_or_is_told_of_the_option) {
  const char* const cases[][3] = {{"spanish.txt", "es", "CANAS\nCAÑAS\n"},
                                  {"finnish.txt", "fi", "POTKU\nPÖYTÄ\n"},
                                  {"german_eszett.txt", "de", "GROẞE\nLAMPE\n"},
                                  {"polish_l.txt", "pl", "KWIAT\nŁAPKA\nSŁOWO\n"},
                                  {"turkish_i.txt", "tr", "BALIK\nKALEM\nKIRIK\n"},
                                  {"norwegian_o.txt", "no", "BJØRN\nFJORD\n"},
                                  {"cyrillic.txt", "ru", "КОШКА\nМЫШКА\n"}};
  for (const auto& [file, name, words] : cases) {
    const std::string list = " --dict " + shell_word(source_path("tests/words/list_cases/") + file);
    const Outcome named = run("motus-teach words --alphabet " + std::string(name) + list);
    BOOST_CHECK_EQUAL(named.out + named.err, words);
    const Outcome found = run("motus-teach words --alphabet auto" + list);
    BOOST_CHECK(std::ranges::is_permutation(split_lines(found.out), split_lines(words)));
    for (const std::string tool : {"motus-teach words", "motus-solve --rules wordle"}) {
      CHECK_CONTAINS(run(tool + list).err, "--alphabet auto");
    }
  }
  const std::string finnish = shell_word(source_path("tests/words/list_cases/finnish.txt"));
  CHECK_CONTAINS(run("motus-solve --alphabet fi PÖYTÄ=20010 --dict " + finnish).out,
                 "1 word left, 5 tries to go\nPOTKU\n");
}

BOOST_AUTO_TEST_CASE(a_few_borrowed_words_do_not_make_a_list_foreign) {
  BOOST_CHECK_EQUAL(read_as("cañon\nété\nchat\n"), "CANON CHAT ETE");
  BOOST_CHECK_EQUAL(read_as(repeated("house\n", 60) + "piñata\n"), "HOUSE PINATA");
  BOOST_CHECK_EQUAL(
      read_as(repeated("été\n", 40) + repeated("cañon\n", 20) + repeated("chat\n", 20)),
      "CANON CHAT ETE");
  BOOST_CHECK_EQUAL(read_as(repeated("talo\n", 40) + repeated("pää\n", 40)), "list.other_letters");
  BOOST_CHECK_EQUAL(read_as(repeated("perro\n", 400) + "niño\naño\nseñor\n"), "list.other_letters");
  BOOST_CHECK_EQUAL(read_as("été;Tür\nblé;Öl\nclé;Bär\n", "2"), "list.other_letters");
  BOOST_CHECK_EQUAL(list_in("fr", "cañas\n"), "CANAS");
}

BOOST_AUTO_TEST_CASE(a_stray_entry_in_another_script_is_only_skipped) {
  BOOST_CHECK_EQUAL(read_as("chat\nкот\nloup\nours\n"), "CHAT LOUP OURS");
  BOOST_CHECK_EQUAL(account_of("chat\n日本\nloup\nours\n").skipped.at(0).text, "日本");
  BOOST_CHECK_EQUAL(read_as("кот\nдом\nwifi\nлес\n"), "list.other_letters");
}

BOOST_AUTO_TEST_CASE(hebrew_is_written_with_its_final_letters) {
  const Alphabet hebrew = Alphabet::named("he");
  for (const char* text : {"מים", "מ", "מ..", "..ם", "מלך=020", "עם עץ"}) {
    BOOST_CHECK_EQUAL(hebrew.spell(hebrew.encode(text)), text);
  }
}

BOOST_AUTO_TEST_SUITE_END()
