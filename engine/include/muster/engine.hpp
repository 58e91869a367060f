// All that a game needs: its simulation, the network, its looks and sounds, and the program around them. Link
// muster::engine.
#pragma once

#include "muster/audio/synthesiser.hpp"
#include "muster/draw/camera.hpp"
#include "muster/draw/effects.hpp"
#include "muster/draw/sprite_2d.hpp"
#include "muster/gltf/gltf.hpp"
#include "muster/net/guest.hpp"
#include "muster/net/host.hpp"
#include "muster/net/local_games.hpp"
#include "muster/platform/speaker.hpp"
#include "muster/platform/window.hpp"
#include "muster/render/renderer.hpp"
#include "muster/runner/program.hpp"
#include "muster/simulation.hpp"
#include "muster/tile_view/map_art.hpp"
#include "muster/ui/ui.hpp"
#include "muster/view/animator.hpp"
#include "muster/view/play_together.hpp"
#include "muster/view/selection.hpp"
#include "muster/view/view.hpp"
