motus_sources(motus base csv.cpp error.cpp file_lock.cpp files.cpp output_rule.cpp parallel.cpp text.cpp)
motus_sources(motus messages catalogue.cpp messages.cpp)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/translations/*.po)
motus_compile_translations(${PROJECT_BINARY_DIR}/translations ${translations})
target_sources(motus PRIVATE ${PROJECT_BINARY_DIR}/translations/library.cpp)

# Headers only, so that the library's users have nothing more to link.
target_link_libraries(motus PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
