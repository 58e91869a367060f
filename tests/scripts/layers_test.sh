#!/usr/bin/env bash
# Breaks each rule of scripts/layers.sh in a copy of the tree, and expects to be told of each.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
tree=$(mktemp --directory)
trap 'rm -rf "$tree"' EXIT
cp --recursive --parents engine games app examples docs/architecture.md "$tree"

expected=()
# plant FILE LINE MESSAGE
plant() {
  echo "$2" >>"$tree/$1"
  expected+=("$1:$(wc -l <"$tree/$1"): $3")
}
ecs=engine/src/simulation/ecs
unplaced="name a header from engine/include, engine/src or games"
plant $ecs/bad.hpp '#include "muster/schedule/schedule.hpp"' "ecs may not use schedule"
plant $ecs/bad.hpp '#include "simulation/schedule/stage.hpp"' "ecs may not use schedule"
plant $ecs/bad.hpp '#  include <muster/engine.hpp>' "simulation code may not use engine"
plant $ecs/bad.hpp '#include "muster/simulation.hpp"' "ecs may not use simulation"
plant $ecs/bad.hpp '#include "../schedule/schedule.hpp"' "$unplaced"
plant $ecs/bad.hpp '#include "app/launcher.hpp"' "$unplaced"
plant $ecs/bad.hpp '#include "muster/draw/color.hpp"' "simulation code may not use draw"
plant $ecs/bad.hpp '#include <SDL2/SDL.h>' "only platform may use SDL"
plant $ecs/bad.hpp '#include <sys/mman.h>' "only os may call the operating system"
plant $ecs/bad.hpp '#include <sys/socket.h>' "only net may use sockets and encryption"
plant $ecs/CMakeLists.txt 'link(muster::scene)' "ecs may not use scene"
plant $ecs/CMakeLists.txt 'link(PkgConfig::epoxy)' "only render may use OpenGL"
plant engine/include/muster/simulation.hpp '#include "muster/net/host.hpp"' "simulation code may not use net"
plant engine/include/muster/scene/bad.hpp '#include "simulation/scene/script.hpp"' "simulation/scene/script.hpp is private"
plant engine/src/network/net/bad.cpp '#include "muster/draw/image.hpp"' "net may not use draw"
plant engine/src/presentation/ui/bad.cpp '#include "muster/platform/window.hpp"' "ui may not use platform"
plant engine/src/host/runner/bad.cpp '#include "wordfire/sim/scene.hpp"' "the engine may not use a game"
plant games/wordfire/sim/bad.cpp '#include <GL/gl.h>' "only render may use OpenGL"
plant games/wordfire/sim/bad.cpp '#include <glm/vec3.hpp>' "simulation code may not use glm/vec3.hpp"
plant games/wordfire/sim/bad.cpp '#include "muster/ui/ui.hpp"' "simulation code may not use ui"
plant games/wordfire/sim/bad.cpp '#include "wordfire/view/hud.hpp"' "simulation code may not use a view"
plant games/wordfire/sim/bad.cpp '#include "muster/ecs/detail/storage.hpp"' "only the engine may include muster/ecs/detail/storage.hpp"
plant games/wordfire/view/bad.cpp '#include "explore/sim/scene.hpp"' "a game may not use another"
plant games/wordfire/view/CMakeLists.txt 'link(muster::battle_sim)' "a game may not use another"
plant games/wordfire/view/bad.cpp '#include "muster/render/renderer.hpp"' "a view fills a draw list, and may not use render"
plant games/battle/sim/bad.cpp '#include "forest/sim/rules.hpp"' "a game may not use another"
plant app/bad.cpp '#include "simulation/config/toml.hpp"' "simulation/config/toml.hpp is private"
for folder in engine/src/host/unlisted/ engine/src/host/ecs/; do
  mkdir "$tree/$folder"
  expected+=("$folder: add it to the table in docs/architecture.md")
done
mkdir "$tree/games/forest/more"
expected+=("games/forest/more/: a game is sim, view and data")

if scripts/layers.sh "$tree" 2>"$tree/said"; then
  echo "The check passed a tree that breaks every rule." >&2
  exit 1
fi
diff <(printf '%s\n' "${expected[@]}" | sort) <(sort "$tree/said")
