# A run goes down this list, and each folder includes only those before it.
set(cli       # arguments become Options
  cli/argument_parser.cpp cli/game_setup.cpp cli/options.cpp cli/output_checks.cpp cli/values.cpp)
set(storage   # files in the player's data folder
  storage/desync_report.cpp storage/settings_file.cpp storage/storage.cpp)
set(session   # a running game with its network, saves and recording
  session/autosaver.cpp session/network.cpp session/running_game.cpp session/session.cpp)
set(report    # what is written when a run ends
  report/results.cpp)
set(screens   # what the runner draws over a game
  screens/banner.cpp screens/chat.cpp screens/lobby.cpp screens/menus.cpp screens/saves_screen.cpp
  screens/settings_screen.cpp screens/window_shell.cpp)
set(loop      # one frame, in a window or headless
  loop/game_clock.cpp loop/headless_session.cpp loop/player_window.cpp loop/window_saves.cpp
  loop/window_session.cpp)
set(subcommands  # what a program can do in place of playing
  subcommands/check_determinism.cpp subcommands/render_map.cpp subcommands/render_model.cpp
  subcommands/sweep.cpp)

muster_library(runner
  SOURCES ${cli} ${storage} ${session} ${report} ${screens} ${loop} ${subcommands} run.cpp
          $<$<BOOL:${EMSCRIPTEN}>:run_in_page.cpp>
  PUBLIC muster::cluster muster::view
  PRIVATE muster::gltf muster::net muster::os muster::playback muster::render muster::sweep muster::tile_view muster::tools
          muster::ui CLI11::CLI11 fmt::fmt Threads::Threads)

muster_embed(muster_runner german_texts screens/texts/de.toml)
muster_embed(muster_runner russian_texts screens/texts/ru.toml)

# Parsing a command line needs no speed, and optimising its library takes long.
set_source_files_properties(cli/argument_parser.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
