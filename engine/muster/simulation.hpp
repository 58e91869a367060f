// All that a game needs but its looks. Link muster::simulation, which needs no graphics library.
#pragma once

#include "muster/cluster/crew.hpp"
#include "muster/ecs/copying.hpp"
#include "muster/net/address.hpp"
#include "muster/playback/determinism.hpp"
#include "muster/playback/recorder.hpp"
#include "muster/playback/replay.hpp"
#include "muster/playback/save.hpp"
#include "muster/playback/timeline.hpp"
#include "muster/scene/game.hpp"
#include "muster/schedule/executors.hpp"
#include "muster/schedule/transform.hpp"
#include "muster/spatial/contacts.hpp"
#include "muster/spatial/neighbour_index.hpp"
#include "muster/tiles/collision.hpp"
#include "muster/tiles/map_asset.hpp"
#include "muster/tiles/objects.hpp"
