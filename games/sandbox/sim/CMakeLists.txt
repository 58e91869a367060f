muster_library(sandbox_sim
  SOURCES builder/builder.cpp builder/plan.cpp
          pills/check.cpp pills/commands.cpp pills/scene.cpp
          siege/commands.cpp siege/computer.cpp siege/fort.cpp siege/map.cpp siege/siege.cpp siege/waves.cpp
          skirmish/check.cpp skirmish/commands.cpp skirmish/orders.cpp skirmish/scene.cpp skirmish/sweep.cpp
          skirmish/systems.cpp skirmish/tactics.cpp
  PUBLIC muster::battle_sim)
muster_embed(muster_sandbox_sim skirmish_settings ../data/skirmish.toml)
muster_embed(muster_sandbox_sim siege_settings ../data/siege.toml)
muster_embed(muster_sandbox_sim builder_settings ../data/builder.toml)
