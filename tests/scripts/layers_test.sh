#!/usr/bin/env bash
# Breaks each rule of scripts/layers.sh in a copy of the tree, and expects to be told of each.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
tree=$(mktemp --directory)
trap 'rm -rf "$tree"' EXIT
cp --recursive --parents engine games docs/architecture.md "$tree"

expected=()
# plant FILE LINE MESSAGE
plant() {
  echo "$2" >>"$tree/$1"
  expected+=("$1:$(wc -l <"$tree/$1"): $3")
}
plant engine/muster/ecs/bad.hpp '#include "muster/schedule/schedule.hpp"' "ecs may not use schedule"
plant engine/muster/ecs/bad.hpp '#  include <muster/engine.hpp>' "ecs may not use engine.hpp"
plant engine/muster/ecs/bad.hpp '#include "../schedule/schedule.hpp"' "name a header from engine/ or games/"
plant engine/muster/ecs/bad.hpp '#include "app/launcher.hpp"' "name a header from engine/ or games/"
plant engine/muster/ecs/CMakeLists.txt 'link(muster::scene)' "ecs may not use scene"
plant engine/muster/tiles/bad.cpp '#include "muster/draw/image.hpp"' "tiles may not use draw"
plant engine/muster/scene/bad.cpp '#include <SDL2/SDL.h>' "only platform may use SDL"
plant engine/muster/scene/CMakeLists.txt 'link(PkgConfig::epoxy)' "only render may use OpenGL"
plant engine/muster/runner/bad.cpp '#include "typing/sim/scene.hpp"' "the engine may not use a game"
plant games/typing/sim/bad.cpp '#include <GL/gl.h>' "only render may use OpenGL"
plant games/typing/sim/bad.cpp '#include <glm/vec3.hpp>' "simulation code may not use glm/vec3.hpp"
plant games/typing/sim/bad.cpp '#include "muster/view/ui.hpp"' "simulation code may not use view"
plant games/typing/sim/bad.cpp '#include "typing/view/hud.hpp"' "simulation code may not use a view"
plant games/typing/view/bad.cpp '#include "explore/sim/scene.hpp"' "a game may not use another"
plant games/typing/view/CMakeLists.txt 'link(muster::battle_sim)' "a game may not use another"
plant games/typing/view/bad.cpp '#include "muster/render/gl.hpp"' "a view fills a draw list, and may not use render"
mkdir "$tree/engine/muster/unlisted"
expected+=("engine/muster/unlisted/: add it to the table in docs/architecture.md")

if scripts/layers.sh "$tree" 2>"$tree/said"; then
  echo "The check passed a tree that breaks every rule." >&2
  exit 1
fi
diff <(printf '%s\n' "${expected[@]}" | sort) <(sort "$tree/said")
