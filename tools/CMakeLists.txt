# Static where there is a choice: each shared library adds to the start-up time, which is most of a
# suggestion.
if(NOT DEFINED Boost_USE_STATIC_LIBS)
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost 1.74 QUIET CONFIG COMPONENTS program_options)
  if(NOT TARGET Boost::program_options)
    set(Boost_USE_STATIC_LIBS OFF)
  endif()
endif()
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

# motus_program(NAME FILE...): the program motus-NAME.
function(motus_program name)
  add_executable(motus-${name})
  motus_configure(motus-${name} COLD)
  motus_sources(motus-${name} ${name} ${ARGN})
  # Half of start-up goes to looking for symbols in each library in turn, and most are in libstdc++.
  target_link_libraries(motus-${name} PRIVATE $<$<PLATFORM_ID:Linux>:stdc++> motus_tools)
  set_property(GLOBAL APPEND PROPERTY MOTUS_PROGRAMS motus-${name})
endfunction()

add_subdirectory(cli)
add_subdirectory(eval)
add_subdirectory(play)
add_subdirectory(solve)
add_subdirectory(teach)
