motus_sources(motus_teaching grader answer_key.cpp protocol.cpp report.cpp verdict_role.cpp)
target_sources(motus_teaching PRIVATE python_code.cpp)  # Alone: the Python modules change often.
if(EMSCRIPTEN)  # There the page starts Python, in workers.
  return()
endif()
motus_sources(motus_teaching grader child.cpp grader.cpp sandbox.cpp sandboxed_runner.cpp)

if(MOTUS_SANDBOX)
  pkg_check_modules(libseccomp QUIET IMPORTED_TARGET GLOBAL libseccomp)
  if(NOT libseccomp_FOUND)
    message(WARNING "libseccomp is missing, so motus-teach grade will need --no-sandbox; "
                    "install it (on Debian: libseccomp-dev), or set -DMOTUS_SANDBOX=OFF")
  endif()
endif()
if(MOTUS_SANDBOX AND libseccomp_FOUND)
  target_link_libraries(motus_teaching PRIVATE PkgConfig::libseccomp)
else()
  target_compile_definitions(motus_teaching PUBLIC MOTUS_NO_SANDBOX)
endif()
