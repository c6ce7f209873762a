find_package(Threads REQUIRED)

add_library(motus_tools STATIC)
motus_configure(motus_tools COLD)
motus_sources(motus_tools common
  arguments.cpp
  completions.cpp
  help.cpp
  interrupt.cpp
  manual.cpp
  messages.cpp
  output.cpp
  program.cpp
  review_text.cpp
  session_file.cpp
  shared_options.cpp
  status_line.cpp
  table.cpp
  terminal.cpp
  typed_input.cpp)
# Alone, so that a program which reads no typed line loads no libedit.
target_sources(motus_tools PRIVATE line_input.cpp)
motus_sentences(motus_tools commands)
target_compile_definitions(motus_tools PRIVATE MOTUS_VERSION="${PROJECT_VERSION}")
target_include_directories(motus_tools PUBLIC ..)
# Only the installed headers are in reach here, and in a program that links nothing more.
target_link_libraries(motus_tools
  PUBLIC motus
  PRIVATE Boost::program_options PkgConfig::libedit Threads::Threads)
