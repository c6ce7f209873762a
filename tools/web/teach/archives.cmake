# libarchive, and the decoders that it needs for 7z and tar. Their own builds would spend minutes
# probing the compiler, so what they would find is stated here.
function(motus_web_define target)
  list(TRANSFORM ARGN REPLACE "^([A-Z0-9_]+)$" "HAVE_\\1=1")
  target_compile_definitions(${target} PRIVATE ${ARGN})
endfunction()

motus_web_library(web::bzip2 bzip2
  blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)

set(files
  check/check check/crc32_fast check/crc32_table check/crc64_fast check/crc64_table check/sha256
  common/alone_decoder common/block_decoder common/block_header_decoder common/block_util
  common/common common/filter_common common/filter_decoder common/filter_flags_decoder
  common/index_hash common/stream_decoder common/stream_flags_common common/stream_flags_decoder
  common/vli_decoder common/vli_size delta/delta_common delta/delta_decoder lz/lz_decoder
  lzma/lzma2_decoder lzma/lzma_decoder simple/simple_coder simple/simple_decoder simple/x86)
list(TRANSFORM files REPLACE "(.+)" "src/liblzma/\\1.c")
motus_web_library(web::lzma xz-utils ${files})
set(folders . check common delta lz lzma rangecoder simple ../common)
list(TRANSFORM folders PREPEND ${MOTUS_WEB_SOURCES}/xz-utils/src/liblzma/)
target_include_directories(xz-utils
  PRIVATE ${folders} PUBLIC ${MOTUS_WEB_SOURCES}/xz-utils/src/liblzma/api)
motus_web_define(xz-utils
  CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 DECODERS DECODER_DELTA DECODER_LZMA1 DECODER_LZMA2
  DECODER_X86 INTTYPES_H STDBOOL_H STDINT_H)

set(files
  acl blake2s_ref blake2sp_ref check_magic cryptor entry entry_sparse entry_xattr hmac options
  ppmd7 ppmd8 random rb read read_add_passphrase read_open_memory read_support_filter_bzip2
  read_support_filter_gzip read_support_filter_xz read_support_format_7zip
  read_support_format_rar read_support_format_rar5 read_support_format_tar
  read_support_format_zip string string_sprintf util virtual write write_set_format
  write_set_format_zip write_set_passphrase)
list(TRANSFORM files REPLACE "(.+)" "libarchive/archive_\\1.c")
motus_web_library(PkgConfig::libarchive libarchive ${files})
target_include_directories(libarchive SYSTEM PUBLIC ${MOTUS_WEB_SOURCES}/libarchive/libarchive)
target_link_libraries(libarchive PRIVATE web::bzip2 web::lzma ZLIB::ZLIB)
motus_web_define(libarchive
  "PLATFORM_CONFIG_H=<sys/types.h>" __LIBARCHIVE_CONFIG_H_INCLUDED=1 _GNU_SOURCE=1 ICONV_CONST= SIZEOF_WCHAR_T=4
  BZLIB_H CTYPE_H DECL_INT32_MAX DECL_INT32_MIN DECL_INT64_MAX DECL_INT64_MIN DECL_INTMAX_MAX
  DECL_INTMAX_MIN DECL_SIZE_MAX DECL_SSIZE_MAX DECL_UINT32_MAX DECL_UINT64_MAX DECL_UINTMAX_MAX
  EILSEQ ERRNO_H FCNTL FCNTL_H ICONV ICONV_H INTMAX_T INTTYPES_H LANGINFO_H LIBBZ2 LIBLZMA LIBZ LIMITS_H
  LOCALE_H LOCALTIME_R LZMA_H MBRTOWC MEMMOVE NL_LANGINFO STDARG_H STDINT_H STDLIB_H STRCHR STRDUP
  STRING_H STRRCHR SYS_STAT_H SYS_SYSMACROS_H SYS_TIME_H SYS_TYPES_H TIME_H UINTMAX_T UNISTD_H WCHAR_H WCHAR_T
  WCRTOMB WCSCMP WCSCPY WCSLEN WCTOMB WMEMCMP WMEMCPY WMEMMOVE ZLIB_H MAJOR_IN_SYSMACROS=1)
