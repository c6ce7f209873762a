find_package(Threads REQUIRED)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

motus_program(play
  daily_session.cpp
  hidden_input.cpp
  high_scores.cpp
  main.cpp
  options.cpp
  plain_view.cpp
  player_console.cpp
  sessions.cpp
  view.cpp
  storage.cpp)
motus_sources(motus-play screen
  screen/drawing.cpp
  screen/layout.cpp
  screen/row_editor.cpp
  screen/scenes.cpp
  screen/screen_view.cpp
  screen/thinking.cpp
  screen/tiles.cpp
  screen/window.cpp)  # Last, because curses.h defines many short names.
target_link_libraries(motus-play PRIVATE PkgConfig::ncursesw Threads::Threads)
