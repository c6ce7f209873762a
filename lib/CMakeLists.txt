if(NOT EMSCRIPTEN)  # There, tools/web/libraries.cmake provides them.
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED GLOBAL)
  find_package(ZLIB REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
  # Headers only: loading libhwy calibrates a timer, which takes longer than a whole suggestion.
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  find_path(BOOST_SORT_INCLUDE_DIR boost/sort/pdqsort/pdqsort.hpp REQUIRED)
endif()

add_library(motus STATIC)
add_library(motus::motus ALIAS motus)
motus_configure(motus)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(motus PROPERTIES UNITY_BUILD ON)
endif()
# It can go into a shared object, where GCC would otherwise inline no exported function.
if(NOT EMSCRIPTEN)
  set_target_properties(motus PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
target_compile_options(motus PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_features(motus PUBLIC cxx_std_20)
target_include_directories(motus
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(motus SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR} ${BOOST_SORT_INCLUDE_DIR})
target_link_libraries(motus PRIVATE
  PkgConfig::utf8proc ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(MOTUS_THREADS)
  find_package(TBB QUIET)
  if(NOT TBB_FOUND)
    message(FATAL_ERROR "oneTBB is missing; install it (on Debian: libtbb-dev), "
                        "or build for one thread with -DMOTUS_THREADS=OFF")
  endif()
  target_link_libraries(motus PRIVATE TBB::tbb)
else()
  target_compile_definitions(motus PRIVATE MOTUS_NO_THREADS)
endif()

# The tests, the fuzzers and the benchmarks also see the headers that are not installed.
add_library(motus_internal INTERFACE)
target_include_directories(motus_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(motus_internal INTERFACE motus nlohmann_json::nlohmann_json)

# Each folder uses only those above it.
add_subdirectory(base)
add_subdirectory(words)
add_subdirectory(feedback)
add_subdirectory(game)
add_subdirectory(search)
add_subdirectory(trees)
add_subdirectory(engine)
add_subdirectory(report)
add_subdirectory(teach)
