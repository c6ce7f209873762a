#include "base/text.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(text_test)

using namespace motus;
using namespace motus::test;

std::string barred(const std::vector<std::string_view>& pieces) {
  return join({pieces.begin(), pieces.end()}, "|");
}

BOOST_AUTO_TEST_CASE(each_encoding_becomes_utf8) {
  BOOST_CHECK_EQUAL(decode_text("\xEF\xBB\xBFœuf"), "œuf");
  BOOST_CHECK_EQUAL(decode_text("\x9Cuf \x80 \xE9"), "œuf € é");
  BOOST_CHECK_EQUAL(decode_text("\xEF\xBB\xBFœ\xE9\xF5\x90"), "œ\uFFFD\uFFFD\uFFFD");
  BOOST_CHECK(is_utf8(decode_text("\xEF\xBB\xBF\xF5\x90\x80\x80")));
  BOOST_CHECK_EQUAL(decode_text(std::string(100'000, '\x80')).size(), 300'000);
  BOOST_CHECK_EQUAL(decode_text("\xFF\xFE\x53\x01\x3D\xD8\xE5\xDF"), "œ🟥");
  BOOST_CHECK_EQUAL(decode_text("\xFE\xFF\x01\x53\xD8\x3D\x01"), "œ\uFFFD\uFFFD");
}

BOOST_AUTO_TEST_CASE(a_named_encoding_is_for_what_is_not_unicode) {
  BOOST_CHECK_EQUAL(decode_text("\x82t\x82", "cp850"), "été");
  BOOST_CHECK_EQUAL(decode_text("été", "cp850"), "été");
  BOOST_CHECK_EQUAL(decode_text("\xF0m", "windows-1258"), "đm");
  BOOST_CHECK_EQUAL(decode_text(std::string("a\0b\0", 4), "utf-16le"), "ab");
  for (const char* name : {"klingon", "?"}) {
    BOOST_CHECK_EQUAL(test::error_code([&] { return decode_text("a", name); }), "text.encoding");
  }
}

BOOST_AUTO_TEST_CASE(a_bad_byte_is_found_at_any_place) {
  for (std::size_t before = 0; before < 20; ++before) {
    const auto around = [&](const char* middle) {
      return std::string(before, 'a') + middle + "0123456789";
    };
    BOOST_CHECK(is_utf8(around("é")));
    BOOST_CHECK(!is_utf8(around("\xE9")));
  }
}

BOOST_AUTO_TEST_CASE(lines_end_in_three_ways) {
  BOOST_CHECK_EQUAL(barred(split_lines("a\nb\r\nc\r\rd\n")), "a|b|c||d");
  BOOST_CHECK(split_lines("").empty());
}

BOOST_AUTO_TEST_CASE(invisible_spaces_are_spaces) {
  BOOST_CHECK_EQUAL(trim("\u00A0\t a à\u202F\u200B"), "a à");
  BOOST_CHECK_EQUAL(trim(" \u00A0"), "");
  BOOST_CHECK_EQUAL(barred(split_on_spaces(" a\u00A0b  à ")), "a|b|à");
}

BOOST_AUTO_TEST_CASE(text_cannot_drive_a_terminal) {
  BOOST_CHECK_EQUAL(printable("é\x1B[0m\n\xE2\x80\xAE\xE2\x80\xAC\xFF"),
                    "é\\x1B[0m\\x0A\\u202E\\u202C\\xFF");
}

BOOST_AUTO_TEST_CASE(lengths_are_in_characters) {
  BOOST_CHECK_EQUAL(shorten("élève", 3), "élè…");
  BOOST_CHECK_EQUAL(shorten("élève", 5), "élève");
  BOOST_CHECK_EQUAL(display_width("e\u0301🟥"), 3);
}

BOOST_AUTO_TEST_SUITE_END()
