# The libraries under Emscripten, which cannot link the machine's own. ./dev web fetches their
# sources, and links the folders of the header-only ones into include/.
enable_language(C)
set(MOTUS_WEB_SOURCES "" CACHE PATH "Holds the sources of the C libraries, a folder each")
if(NOT EXISTS ${MOTUS_WEB_SOURCES}/zlib)
  message(FATAL_ERROR "The sources of zlib are missing; build the pages with ./dev web")
endif()

# The cache is shared between clones only while their command lines are the same.
set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
add_compile_options(-msimd128 -fwasm-exceptions)
# From -O2 the link runs Binaryen, and conda-forge's is too old for its Emscripten.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1)
add_link_options(-fwasm-exceptions -sASSERTIONS=0)
# Without Binaryen, every index and address in the code would stay padded to five bytes.
add_link_options(-Wl,--compress-relocations,--strip-debug)

set(headers ${PROJECT_BINARY_DIR}/include)
set(HIGHWAY_INCLUDE_DIR ${CMAKE_CURRENT_LIST_DIR}/highway ${headers})
set(BOOST_SORT_INCLUDE_DIR ${headers})
set(TOMLPLUSPLUS_HEADERS ${headers})
foreach(library nlohmann_json::nlohmann_json fmt::fmt-header-only)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)

# motus_web_library(TARGET FOLDER FILE...): a C library, under the name that the native build finds.
function(motus_web_library target folder)
  set(sources ${MOTUS_WEB_SOURCES}/${folder})
  list(TRANSFORM ARGN PREPEND ${sources}/)
  add_library(${folder} STATIC EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${folder} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${folder} PRIVATE -O2 -w)
  target_include_directories(${folder} SYSTEM PUBLIC ${sources})
  add_library(${target} ALIAS ${folder})
endfunction()

motus_web_library(PkgConfig::utf8proc utf8proc utf8proc.c)
motus_web_library(ZLIB::ZLIB zlib
  adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
motus_web_library(PkgConfig::pugixml pugixml src/pugixml.cpp)
target_include_directories(pugixml SYSTEM PUBLIC ${MOTUS_WEB_SOURCES}/pugixml/src)
set(CSV_LIBRARY web::csv)
motus_web_library(web::csv libcsv libcsv.c)
include(${CMAKE_CURRENT_LIST_DIR}/teach/archives.cmake)
