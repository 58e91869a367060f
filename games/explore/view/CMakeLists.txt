muster_library(explore_view
  SOURCES actor_sprites.cpp atlas.cpp hud.cpp map_reloader.cpp narrator.cpp screens.cpp sounds.cpp view.cpp
  PUBLIC muster::explore_sim muster::tile_view muster::view
  PRIVATE fmt::fmt)
muster_embed(muster_explore_view explore_walker ../data/walker.png)
muster_embed(muster_explore_view explore_music ../data/music.ogg)
