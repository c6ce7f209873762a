# The library is static, so its users link what it uses.
include(CMakeFindDependencyMacro)
find_dependency(TBB)
find_dependency(PkgConfig)
if(NOT TARGET PkgConfig::utf8proc)
  pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
endif()
if(NOT TARGET PkgConfig::utf8proc)
  set(motus_FOUND FALSE)
  set(motus_NOT_FOUND_MESSAGE "motus needs utf8proc; on Debian, install libutf8proc-dev")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/motusTargets.cmake)
