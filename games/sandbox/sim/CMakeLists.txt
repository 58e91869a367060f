muster_library(sandbox_sim
  SOURCES pills/check.cpp pills/commands.cpp pills/scene.cpp
          skirmish/check.cpp skirmish/commands.cpp skirmish/scene.cpp skirmish/sweep.cpp skirmish/systems.cpp
  PUBLIC muster::battle_sim)
muster_embed(muster_sandbox_sim skirmish_settings ../data/skirmish.toml)
