muster_library(forest_sim
  SOURCES bases.cpp check.cpp commands.cpp ledger.cpp map.cpp reload.cpp rules.cpp scene.cpp setup.cpp shop.cpp
          systems.cpp units.cpp unlocks.cpp waves.cpp
          balance/duel.cpp balance/one_idea_player.cpp balance/sweep.cpp bots/bot.cpp bots/forecast.cpp bots/outlook.cpp
  PUBLIC muster::battle_sim)
muster_embed(muster_forest_sim forest_settings ../data/forest.toml)
muster_embed(muster_forest_sim classic_settings ../data/classic.toml)
muster_embed(muster_forest_sim first_forest_settings ../data/first_release.toml)
