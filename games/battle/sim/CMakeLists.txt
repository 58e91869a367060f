muster_library(battle_sim
  SOURCES armies.cpp field.cpp look.cpp roster.cpp spread.cpp
  PUBLIC muster::simulation)
