# Apart from the installed library, whose users then need no libseccomp.
if(NOT MOTUS_BUILD_TOOLS)
  return()
endif()
pkg_check_modules(libseccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp)

add_library(motus_teaching STATIC)
motus_configure(motus_teaching COLD)
motus_sources(motus_teaching teaching
  assignment.cpp
  case_search.cpp
  child.cpp
  grader.cpp
  mistakes.cpp
  motus_assignment.cpp
  pendu_assignment.cpp
  protocol.cpp
  pupil_session.cpp
  python_code.cpp
  remarks.cpp
  sandbox.cpp
  simple_assignment.cpp
  submissions.cpp
  word_pool.cpp)
target_link_libraries(motus_teaching PUBLIC motus_internal PRIVATE PkgConfig::libseccomp)

foreach(module hand_out judge locate pupil_console pupil_runner pupil_source pupil_world stand_ins)
  motus_embed(motus_teaching ${module} python/${module}.py)
endforeach()
