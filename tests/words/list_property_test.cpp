#include <map>

#include "feedback/notation.hpp"
#include "words/reader/packed_words.hpp"
#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(list_property_test)

using namespace motus;
using namespace motus::test;

struct Entry {
  std::string spelling;
  int count;
};

// `line` has @ for the word, $ for its count and ^ for its rank.
struct Layout {
  std::string_view before, line, between, after;
};

constexpr Layout kLayouts[] = {
    {"", "@", "\n", "\n"},
    {"Liste de mots\n\n", " @\u00A0", "\n\n", ""},
    {"# note\n", "^. @ # note", "\n", "\n"},
    {"", "@", " ", "\n"},
    {"", "@", ", ", ""},
    {"", "\"@\"", ";", "\n"},
    {"mots = [\n", "  '@'", ",\n", ",\n]\n"},
    {"[", "\"@\"", ",", "]"},
    {"[", R"({"id": ^, "word": "@", "count": $})", ",\n", "]"},
    {"{", "\"@\": $", ", ", "}"},
    {"", "@ $", "\n", "\n"},
    {"", "@,$", "\n", "\n"},
    {"rank\tword\tcount\n", "^\t@\t$,0", "\n", "\n"},
    {"sep=;\nrang;Mot;sens;Fréquence\n", "^;@;\"un;\ndeux\";$", "\n", "\n;;;\n"},
    {"99\n", "@/AB po:nom", "\n", "\n"},
};

std::string spelled(const Word& word, Random& random) {
  static const std::map<char, std::vector<std::string>> kAccented{
      {'A', {"à", "Â"}}, {'C', {"ç", "Ç"}}, {'E', {"é", "È", "ë"}}, {'I', {"ï"}}, {'U', {"ù"}}};
  std::string text;
  for (const char letter : word) {
    if (kAccented.contains(letter) && random.below(3) == 0) {
      text += random.pick(kAccented.at(letter));
    } else {
      text += static_cast<char>(letter + (random.below(4) == 0 ? 0 : 'a' - 'A'));
    }
  }
  return text;
}

std::string laid_out(const std::vector<Entry>& entries, const Layout& layout) {
  std::vector<std::string> lines;
  for (const Entry& entry : entries) {
    const std::map<char, std::string> fields{{'@', entry.spelling},
                                             {'$', std::to_string(entry.count)},
                                             {'^', std::to_string(lines.size() + 1)}};
    std::string& line = lines.emplace_back();
    for (const char c : layout.line) line += fields.contains(c) ? fields.at(c) : std::string(1, c);
  }
  return std::string(layout.before) + join(lines, layout.between) + std::string(layout.after);
}

enum class Encoding { utf8, utf8_marked, utf16_little, utf16_big, windows };

std::string saved(std::string_view text, Encoding encoding, std::u32string_view line_end) {
  const bool is_marked = encoding != Encoding::utf8 && encoding != Encoding::windows;
  std::u32string characters = is_marked ? U"\uFEFF" : U"";
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    characters += c == '\n' ? line_end : std::u32string_view(&c, 1);
  }
  std::string bytes;
  for (const char32_t c : characters) {
    const auto low = static_cast<char>(c);
    const auto high = static_cast<char>(c >> 8);
    switch (encoding) {
      case Encoding::utf16_little: bytes += {low, high}; break;
      case Encoding::utf16_big: bytes += {high, low}; break;
      case Encoding::windows: bytes += low; break;
      default: append_utf8(bytes, c);
    }
  }
  return bytes;
}

BOOST_AUTO_TEST_CASE(any_form_of_a_list_reads_back_as_the_list) {
  constexpr std::u32string_view kLineEnds[] = {U"\n", U"\r\n", U"\r"};
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    std::vector<Entry> entries;
    std::map<Word, double> expected;
    for (std::size_t left = seed == 0 ? 1100 : 3 + random.below(30); left > 0; --left) {
      const Word word = random_word(random, 3 + static_cast<int>(random.below(18)), 26);
      for (int copies = random.below(8) == 0 ? 2 : 1; copies > 0; --copies) {
        // The first count is the largest, so that they are no sequence.
        const int count = entries.empty() ? 20'000 : 30 + 2 * static_cast<int>(random.below(5000));
        entries.push_back({spelled(word, random), count});
        expected[word] += entries.back().count;
      }
    }
    WordList list;
    for (const auto& [word, count] : expected) {
      list.words.push_back(word);
      list.weights.push_back(count);
    }
    for (const Layout& layout : kLayouts) {
      const std::string bytes =
          saved(laid_out(entries, layout), static_cast<Encoding>(random.below(5)),
                random.pick(kLineEnds));
      BOOST_TEST_CONTEXT("seed " << seed << ", layout " << layout.line) {
        const ListReading reading = parse_list(bytes, "list.txt");
        BOOST_CHECK(reading.list.words == list.words);
        BOOST_CHECK(contains(layout.line, "$") ? reading.list.weights == list.weights
                                               : reading.list.weights.empty());
        BOOST_CHECK_EQUAL(reading.account.skipped_count(), 0);
      }
    }
  }
}

std::optional<Word> read_by_fast_path(const std::string& line) {
  const std::string text = line + "\n" + std::string(100, ' ');
  std::string_view rest = text;
  reader::PackedWords words(0);
  if (words.take_clean_lines(rest, 1) == 0) return std::nullopt;
  return words.by_length().words.at(0);
}

BOOST_AUTO_TEST_CASE(the_fast_path_agrees_with_folding_on_every_character_at_every_place) {
  for (char32_t c = 0; c < 0x180; ++c) {
    for (std::size_t before = 0; before <= kMaxLength && c != '\n' && c != '\r'; ++before) {
      std::string line(before, 'a');
      append_utf8(line, c);
      line += 'Z';
      const std::optional<Word> fast = read_by_fast_path(line);
      BOOST_CHECK(Word::parse(line) == Word::parse(fold(line)));
      const bool must_take = c < 0x80 || c == U'é' || c == U'Ç';
      if (fast || must_take) BOOST_CHECK_MESSAGE(fast == Word::parse(line), printable(line));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_fast_path_changes_neither_the_words_nor_the_account) {
  const std::vector<std::string> others{"", "a", "x-y", "cœur", "# note", std::string(21, 'z')};
  Random random(7);
  std::vector<std::string> lines;
  while (lines.size() < 3000) {
    const Word word = random_word(random, 2 + static_cast<int>(random.below(19)), 5);
    lines.push_back(random.below(10) == 0 ? random.pick(others) : spelled(word, random));
  }
  const ListReading fast = parse_list(join(lines, "\n"), "");
  const ListReading general = parse_list(join(lines, " \n"), "");  // No line is clean.
  BOOST_CHECK(fast.list.words == general.list.words);
  BOOST_CHECK_EQUAL(fast.account.duplicates, general.account.duplicates);
  BOOST_CHECK(std::ranges::equal(fast.account.skipped, general.account.skipped, {},
                                 &SkippedEntry::line, &SkippedEntry::line));
}

BOOST_AUTO_TEST_CASE(every_verdict_notation_reads_back) {
  Random random(3);
  for (int round = 0; round < 500; ++round) {
    const int length = 2 + static_cast<int>(random.below(19));
    const Word guess = random_word(random, length, 5);
    const Word target = random_word(random, length, 5);
    const Verdict tiles = verdict(guess, target);
    const Rules rules = guess[0] == target[0] ? Rules::motus : Rules::wordle;
    // Each game's squares under its own rules, which settle a row that is all blue.
    const Palette with_blue = rules == Rules::motus ? Palette::sutom : Palette::high_contrast;
    for (const std::string& text :
         {to_letters(guess, tiles, {}), to_digits(tiles), to_emoji(tiles, Palette::tusmo),
          to_emoji(tiles, Palette::wordle), to_emoji(tiles, with_blue)}) {
      BOOST_CHECK_EQUAL(parse_verdict(guess, text, rules, {}), tiles);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
