# A second library, on the public API of the first. It is not installed, so the first one's users
# need neither libseccomp nor libarchive.
if(NOT MOTUS_BUILD_TOOLS AND NOT TARGET PkgConfig::libarchive)
  return()
endif()

add_library(motus_teaching STATIC)
motus_configure(motus_teaching COLD)
target_include_directories(motus_teaching PUBLIC include PRIVATE .)
target_link_libraries(motus_teaching PUBLIC motus nlohmann_json::nlohmann_json)
motus_sentences(motus_teaching teaching pupils)

# Each folder uses only those above it.
add_subdirectory(assignment)
add_subdirectory(grader)
add_subdirectory(classroom)
add_subdirectory(documents)

# For grader/python_code.cpp, which finds a module by its name alone.
file(GLOB_RECURSE modules CONFIGURE_DEPENDS *.py)
set(rows "")
foreach(file ${modules})
  cmake_path(GET file STEM module)
  motus_embed(motus_teaching ${module} ${file})
  string(APPEND rows "{\"${module}\",\n#include \"${module}.inc\"\n},\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/python_modules.inc CONTENT "${rows}")
