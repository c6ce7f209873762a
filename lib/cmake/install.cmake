include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/motus)
install(TARGETS motus EXPORT motusTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY lib/include/motus TYPE INCLUDE)
install(EXPORT motusTargets NAMESPACE motus:: DESTINATION ${package_folder})
# A program that follows the manual builds with later releases too.
write_basic_package_version_file(motusConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(lib/cmake/motusConfig.cmake.in motusConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/motusConfig.cmake ${PROJECT_BINARY_DIR}/motusConfigVersion.cmake
        DESTINATION ${package_folder})

# The word lists are inside the programs; their licence asks that their source comes with them.
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs data TYPE DOC PATTERN __pycache__ EXCLUDE)

# The browser pages, if ./dev web has built them.
foreach(page motus motus-teach)
  install(FILES build-web/${page}.html build-web/${page}-licences.txt
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/motus OPTIONAL)
endforeach()

# motus_generate(FILE PROGRAM OPTION...): what the program prints is installed as share/FILE,
# compressed if that name ends in .gz.
function(motus_generate file program)
  set(output ${PROJECT_BINARY_DIR}/share/${file})
  string(REGEX REPLACE "\\.gz$" "" plain ${output})
  if(NOT plain STREQUAL output)
    set(compress COMMAND gzip -9 --no-name --force ${plain})
  endif()
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
  add_custom_command(OUTPUT ${output}
    COMMAND ${program} ${ARGN} > ${plain} ${compress} DEPENDS ${program})
  install(FILES ${output} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder})
  set(generated ${generated} ${output} PARENT_SCOPE)
endfunction()

get_property(programs GLOBAL PROPERTY MOTUS_PROGRAMS)
foreach(program ${programs})
  install(TARGETS ${program})
  motus_generate(man/man1/${program}.1.gz ${program} --generate man --lang en)
  motus_generate(man/fr/man1/${program}.1.gz ${program} --generate man --lang fr)
  motus_generate(bash-completion/completions/${program} ${program} --generate bash --lang en)
  motus_generate(zsh/vendor-completions/_${program} ${program} --generate zsh --lang en)
  motus_generate(fish/vendor_completions.d/${program}.fish
    ${program} --generate fish --lang en)
endforeach()

# Debian asks every package for a maintainer's address, a copyright file and a changelog.
set(MOTUS_MAINTAINER "The Motus toolkit contributors <maintainers@motus.example>"
    CACHE STRING "The maintainer that the .deb names")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog ${PROJECT_BINARY_DIR}/changelog)
configure_file(lib/cmake/changelog.in ${changelog} @ONLY)
add_custom_command(OUTPUT ${changelog}.gz
  COMMAND gzip -9 --no-name --force --keep ${changelog} DEPENDS ${changelog})
install(FILES lib/cmake/copyright ${changelog}.gz TYPE DOC)

add_custom_target(motus_installable ALL DEPENDS motus ${generated} ${changelog}.gz)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT ${MOTUS_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION
  "Motus is the French television word game that came before Wordle. This package
has the game, a solver, an evaluator, a grader for teachers, and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE none)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress_deb.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)  # Those of "games" must install in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, bubblewrap")  # For motus-teach grade.
# To link the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libtbb-dev, libutf8proc-dev, zlib1g-dev, pkg-config")
include(CPack)
