include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/motus)
install(TARGETS motus EXPORT motusTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY lib/include/motus TYPE INCLUDE)
install(EXPORT motusTargets NAMESPACE motus:: DESTINATION ${package_folder})
# Every release keeps what earlier ones offered.
write_basic_package_version_file(motusConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES lib/cmake/motusConfig.cmake ${PROJECT_BINARY_DIR}/motusConfigVersion.cmake
        DESTINATION ${package_folder})

# The word lists are inside the programs; their licence asks that their source comes with them.
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs data TYPE DOC PATTERN __pycache__ EXCLUDE)

# motus_generate(PROGRAM FILE OPTION...): what the program prints is installed as share/FILE.
function(motus_generate program file)
  set(output ${PROJECT_BINARY_DIR}/share/${file})
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
  add_custom_command(OUTPUT ${output} COMMAND ${program} ${ARGN} > ${output} DEPENDS ${program})
  install(FILES ${output} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder})
  set(generated ${generated} ${output} PARENT_SCOPE)
endfunction()

get_property(programs GLOBAL PROPERTY MOTUS_PROGRAMS)
foreach(program ${programs})
  install(TARGETS ${program})
  motus_generate(${program} man/man1/${program}.1 --generate man --lang en)
  motus_generate(${program} man/fr/man1/${program}.1 --generate man --lang fr)
  motus_generate(${program} bash-completion/completions/${program} --generate bash --lang en)
  motus_generate(${program} zsh/vendor-completions/_${program} --generate zsh --lang en)
  motus_generate(${program} fish/vendor_completions.d/${program}.fish --generate fish --lang en)
endforeach()
add_custom_target(motus_installable ALL DEPENDS motus ${generated})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Motus toolkit contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "Motus is the French television word game that came before Wordle. This package
has the game, a solver, an evaluator, a grader for teachers, and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, bubblewrap")  # For motus-teach grade.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libtbb-dev, libutf8proc-dev, pkg-config")  # To link the library.
include(CPack)
