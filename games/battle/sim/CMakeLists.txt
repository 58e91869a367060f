muster_library(battle_sim
  SOURCES armies.cpp field.cpp look.cpp roster.cpp
  PUBLIC muster::simulation)
