find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS unit_test_framework)
find_package(PkgConfig REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

add_executable(motus-tests)
motus_configure(motus-tests)
target_include_directories(motus-tests PRIVATE .)
target_link_libraries(motus-tests PRIVATE motus_tools motus_internal Boost::unit_test_framework PkgConfig::vterm)
# The tests spend their time in the library; optimising their own code only slows the build.
target_compile_options(motus-tests PRIVATE -O0)
# In groups under every preset, since Boost.Test takes longer to parse than a suite does.
set_target_properties(motus-tests PROPERTIES
  UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
get_property(programs GLOBAL PROPERTY MOTUS_PROGRAMS)
if(programs)
  add_dependencies(motus-tests ${programs})
endif()

motus_sources(motus-tests harness harness/main.cpp harness/process.cpp harness/pseudo_terminal.cpp
  harness/workspace.cpp)
target_sources(motus-tests PRIVATE harness/folders.cpp)
set_source_files_properties(harness/folders.cpp PROPERTIES COMPILE_DEFINITIONS
  "MOTUS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";MOTUS_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")

# motus_tests(GROUP NAME...): NAME_test.cpp holds the suite NAME_test, which is one CTest test.
# Boost's signal handler is off: it can hang on a failed assertion in a worker thread.
function(motus_tests group)
  foreach(name ${ARGN})
    motus_sources(motus-tests ${group} ${name}_test.cpp)
    add_test(NAME ${name} COMMAND motus-tests --run_test=${name}_test --catch_system_errors=no)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

set(pytest ${CMAKE_COMMAND} -E env MOTUS_TEACH=$<TARGET_FILE:motus-teach>
  PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTHONDONTWRITEBYTECODE=1
  pytest -q -p no:cacheprovider)

add_subdirectory(analysis)
add_subdirectory(cli)
add_subdirectory(compatibility)
add_subdirectory(engine)
add_subdirectory(feedback)
add_subdirectory(package)
add_subdirectory(play)
add_subdirectory(solve)
add_subdirectory(teach)
add_subdirectory(words)
