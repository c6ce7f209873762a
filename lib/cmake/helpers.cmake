# motus_configure(TARGET [COLD]): the warnings and the unity grouping of every target. A COLD one
# has no inner loop, and builds in half the time with less optimisation.
function(motus_configure target)
  if("COLD" IN_LIST ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers -ffp-contract=off
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=  # So that __FILE__ is the same in every clone.
    $<$<BOOL:${MOTUS_WARNINGS_AS_ERRORS}>:-Werror>)
  # GCC 12 reports impossible overlaps inside std::string's operator+ (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # There size_t has 32 bits, and the counts that are kept in 64 are bounded by the memory.
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
  endif()
  target_compile_definitions(${target} PRIVATE MOTUS_ANY_ALPHABET)  # See motus/verdict.hpp.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# motus_sources(TARGET GROUP FILE...): adds sources. A unity build compiles a group as one file, so
# the libraries' headers are parsed once a group; names private to a file must differ within it.
function(motus_sources target group)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
endfunction()

# motus_embed(TARGET NAME FILE): `#include "NAME.inc"` then gives FILE's text as a string literal.
function(motus_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  file(READ ${file} text)
  set(folder ${PROJECT_BINARY_DIR}/embedded)
  file(WRITE ${folder}/${name}.new "R\"motus_embed(${text})motus_embed\"\n")
  file(COPY_FILE ${folder}/${name}.new ${folder}/${name}.inc ONLY_IF_DIFFERENT)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
