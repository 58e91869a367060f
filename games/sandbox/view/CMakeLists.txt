muster_library(sandbox_view
  SOURCES arena.cpp pills_view.cpp skirmish_view.cpp
  PUBLIC muster::battle_view muster::sandbox_sim
  PRIVATE fmt::fmt)
