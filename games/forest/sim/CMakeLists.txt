muster_library(forest_sim
  SOURCES bases.cpp bot.cpp check.cpp commands.cpp duel.cpp forecast.cpp reload.cpp rules.cpp
          scene.cpp setup.cpp shop.cpp sweep.cpp systems.cpp units.cpp waves.cpp
  PUBLIC muster::battle_sim)
muster_embed(muster_forest_sim forest_settings ../data/forest.toml)
muster_embed(muster_forest_sim classic_settings ../data/classic.toml)
