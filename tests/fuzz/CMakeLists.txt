# To add a target, write NAME_fuzz.cpp with a MOTUS_FUZZ(NAME) body and put a few inputs in
# seeds/NAME. `./dev fuzz NAME` then runs it.
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)

# Never built by default. It puts the targets in the compilation database, as one unit, for
# clang-tidy.
add_library(motus_fuzz_targets OBJECT EXCLUDE_FROM_ALL)
motus_configure(motus_fuzz_targets)
motus_sources(motus_fuzz_targets fuzz ${sources} entry_point.cpp)
target_compile_definitions(motus_fuzz_targets PRIVATE MOTUS_FUZZ_TARGET=list)
target_link_libraries(motus_fuzz_targets PRIVATE motus_internal)
set(teach_headers ${PROJECT_SOURCE_DIR}/lib/teach ${PROJECT_SOURCE_DIR}/lib/teach/include)
target_include_directories(motus_fuzz_targets PRIVATE ${teach_headers})

if(MOTUS_BUILD_FUZZERS)
  foreach(source ${sources})
    string(REGEX REPLACE ".*/(.*)_fuzz.cpp" "\\1" name ${source})
    add_executable(fuzz-${name} ${source} entry_point.cpp)
    motus_configure(fuzz-${name})
    target_compile_definitions(fuzz-${name} PRIVATE MOTUS_FUZZ_TARGET=${name})
    target_link_libraries(fuzz-${name} PRIVATE motus_internal)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
  # The grader's library is not built without the tools.
  foreach(file moodle participants worksheet)
    target_sources(fuzz-worksheet PRIVATE ${PROJECT_SOURCE_DIR}/lib/teach/classroom/${file}.cpp)
  endforeach()
  target_link_libraries(fuzz-worksheet PRIVATE csv)
  target_include_directories(fuzz-worksheet PRIVATE ${teach_headers})
endif()
