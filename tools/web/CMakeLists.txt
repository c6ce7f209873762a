add_library(motus_bridge OBJECT EXCLUDE_FROM_ALL bridge/bridge.cpp)
motus_configure(motus_bridge COLD)
target_include_directories(motus_bridge PUBLIC ..)
target_link_libraries(motus_bridge PUBLIC motus nlohmann_json::nlohmann_json)

add_custom_target(motus_web)

# motus_web_module(PAGE FILE...): the target motus_web_PAGE, which makes wasm/PAGE.mjs and
# wasm/PAGE.wasm. A native build only knows how to compile it, which is all that clang-tidy needs.
function(motus_web_module page)
  set(target motus_web_${page})
  if(EMSCRIPTEN)
    add_executable(${target})
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${page} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/wasm)
    target_link_options(${target} PRIVATE
      --no-entry -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
      -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=8MB -sSTACK_SIZE=4MB
      -sEXPORTED_FUNCTIONS=_motus_call,_malloc,_free
      -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8)
  else()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL)
  endif()
  motus_configure(${target} COLD)
  target_link_libraries(${target} PRIVATE motus_bridge)
  motus_sources(${target} ${page} ${ARGN})
  add_dependencies(motus_web ${target})
endfunction()

motus_web_module(motus
  motus/calls/analyse.cpp
  motus/calls/analyse_lists.cpp
  motus/calls/board.cpp
  motus/calls/calls.cpp
  motus/calls/play.cpp
  motus/calls/request.cpp
  motus/calls/review.cpp
  motus/calls/solve.cpp)
motus_sentences(motus_web_motus player_page)
# The page has a limit on its size, and these calls only pass JSON on.
target_compile_options(motus_web_motus PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Oz>)

add_subdirectory(teach)
