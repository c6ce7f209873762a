// As much of iconv as lib/words/code_pages.cpp uses: one byte of a code page at a time, into UTF-8.
// The browser knows the code pages, while the C library's own iconv would add every Asian table.

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#include <iconv.h>

#include <cstddef>

EM_JS_DEPS(motus_iconv, "$UTF8ToString,$stringToUTF8")

// clang-format off
EM_JS(std::size_t, motus_decode_byte, (const void* code_page, int byte, char* to, std::size_t room), {
  return stringToUTF8(new TextDecoder(UTF8ToString(code_page)).decode(Uint8Array.of(byte)), to, room);
})
// clang-format on

// The name of the code page is the converter, so it must outlive it.
iconv_t iconv_open(const char* /*to*/, const char* from) { return const_cast<char*>(from); }

std::size_t iconv(iconv_t code_page, char** from, std::size_t* unread, char** to,
                  std::size_t* room) {
  for (; *unread > 0; --*unread) {
    const std::size_t written = motus_decode_byte(code_page, *(*from)++, *to, *room);
    *to += written;
    *room -= written;
  }
  return 0;
}

int iconv_close(iconv_t /*code_page*/) { return 0; }
#endif
