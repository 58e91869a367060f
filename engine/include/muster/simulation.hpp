// All that a game needs but its looks. Link muster::simulation, which needs no graphics library and no
// network.
#pragma once

#include "muster/core/elementary.hpp"
#include "muster/core/files.hpp"
#include "muster/ecs/copying.hpp"
#include "muster/playback/determinism.hpp"
#include "muster/playback/replay.hpp"
#include "muster/playback/save.hpp"
#include "muster/playback/timeline.hpp"
#include "muster/scene/game.hpp"
#include "muster/scene/settings.hpp"
#include "muster/scene/state_check.hpp"
#include "muster/schedule/executors.hpp"
#include "muster/schedule/transform.hpp"
#include "muster/spatial/areas.hpp"
#include "muster/spatial/contacts.hpp"
#include "muster/spatial/neighbour_index.hpp"
#include "muster/spatial/spatial_order.hpp"
#include "muster/tiles/map.hpp"
#include "muster/tiles/reader.hpp"
