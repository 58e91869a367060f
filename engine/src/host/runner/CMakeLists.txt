muster_library(runner
  SOURCES arguments.cpp banner.cpp desync_report.cpp determinism_run.cpp headless.cpp lobby.cpp network.cpp
          options.cpp outputs.cpp play.cpp program.cpp render_map.cpp start.cpp stored_saves.cpp summary.cpp timings.cpp
          tool_options.cpp windowed.cpp
          game_saves.cpp pending_launch.cpp seat_key.cpp while_blocked.cpp
  PUBLIC muster::view
  PRIVATE muster::os muster::net muster::playback muster::render muster::tile_view muster::tools CLI11::CLI11 fmt::fmt
          Threads::Threads)

# Parsing a command line needs no speed, and optimising its library takes long.
set(parsers options.cpp tool_options.cpp)
set_source_files_properties(${parsers} PROPERTIES COMPILE_OPTIONS -O0)
