#!/usr/bin/env bash
# scripts/layers.sh [TREE]
# Holds the includes and link lines of the engine, the games and the program to docs/architecture.md.
set -euo pipefail
shopt -s extglob nullglob
cd "${1:-$(dirname "${BASH_SOURCE[0]}")/..}"

failed=0
refuse() {
  echo "$1" >&2
  failed=1
}

# From the table: each module's floor, and what it may use, with spaces around each. That is itself, its row, and
# theirs. A row names only earlier rows, so a floor cannot use a later one.
declare -A floor_of uses
while IFS='|' read -r _ floor module _ row _; do
  module=${module//[\` ]/}
  [[ $floor == " " ]] || current_floor=${floor//[* ]/}
  floor_of[$module]=$current_floor
  [[ $row != *"any of these"* ]] || row=${!uses[*]}
  uses[$module]=" $module "
  for used in ${row//,/ }; do
    [[ ${uses[$used]-} ]] || refuse "docs/architecture.md: $module uses $used, which is not above it"
    uses[$module]+=${uses[$used]-}
  done
  [[ -d engine/src/$current_floor/$module ]] || refuse "docs/architecture.md: there is no $current_floor/$module"
done < <(sed -n '/^| floor | module |/,/^$/p' docs/architecture.md | grep '^|[^|]*| `')

for folder in engine/src/*/*/ engine/include/muster/*/; do
  floor=${floor_of[$(basename "$folder")]-none}
  [[ $floor != none && $folder == engine/@(include|src/"$floor")/* ]] ||
    refuse "$folder: add it to the table in docs/architecture.md"
done

# locate FILE sets `module` for a file of the engine, `game` for one of a game, and whether it is a simulation's.
locate() {
  module='' game='' simulates=''
  [[ ! $1 =~ ^engine/(src/[^/]+|include/muster)/([^/]+)/ ]] || module=${BASH_REMATCH[2]}
  [[ ! $1 =~ ^games/([^/]+)/ ]] || game=${BASH_REMATCH[1]}
  [[ $1 != games/*/sim/* && $1 != */simulation.hpp && ${floor_of[${module:-none}]-} != simulation ]] || simulates=1
}

# check_library PLACE NAME, for a header or a target from outside the project.
check_library() {
  case ${2,,} in
    sdl* | pkgconfig::sdl*) [[ $module == platform ]] || refuse "$1: only platform may use SDL" ;;
    epoxy/* | gl/* | gles*/* | egl/* | pkgconfig::epoxy | opengl::*)
      [[ $module == render ]] || refuse "$1: only render may use OpenGL"
      ;;
    sys/socket.h | netinet/* | arpa/* | netdb.h | poll.h | openssl/* | sodium.h | pkgconfig::@(openssl|sodium))
      [[ $module == net ]] || refuse "$1: only net may use sockets and encryption"
      ;;
    sys/* | linux/* | @(unistd|fcntl|sched|pwd|dlfcn|pthread|signal|spawn|dirent).h)
      [[ $module == os || $1 == */net/*socket.?pp:* ]] || refuse "$1: only os may call the operating system"
      ;;
    glm[/:]*) [[ ! $simulates ]] || refuse "$1: simulation code may not use $2" ;;
  esac
}

# check_module PLACE USED, for a module of the engine, or a bundle of them.
check_module() {
  if [[ $simulates && ${floor_of[$2]-$2} != simulation ]]; then
    refuse "$1: simulation code may not use $2"
  elif [[ $module && ${uses[$module]-} != *" $2 "* && ($2 != simulation || $simulates) ]]; then
    refuse "$1: $module may not use $2"
  elif [[ $game && $2 == @(render|raster|platform) ]]; then
    refuse "$1: a view fills a draw list, and may not use $2"
  fi
}

# check_game PLACE OTHER PART, for the `sim` or the `view` of a game.
check_game() {
  if [[ $1 == engine/* ]]; then
    refuse "$1: the engine may not use a game"
  elif [[ $game && $2 != "$game" && $game/$2 != @(forest|sandbox)/battle ]]; then
    refuse "$1: a game may not use another"
  elif [[ $simulates && $3 != sim ]]; then
    refuse "$1: simulation code may not use a view"
  fi
}

while IFS=: read -r file line text; do
  locate "$file"
  [[ $text =~ ([\"\<])([^\"\>]*) ]] && mark=${BASH_REMATCH[1]} header=${BASH_REMATCH[2]}
  IFS=/ read -r first second _ <<<"$header"
  if [[ $header == *..* || $header == /* ]]; then
    refuse "$file:$line: name a header from engine/include, engine/src or games"
  elif [[ $file != engine/* && $header == muster/*/detail/* ]]; then
    refuse "$file:$line: only the engine may include $header"
  elif [[ $first == muster ]]; then
    check_module "$file:$line" "${second%.hpp}"
  elif [[ $second && -d engine/src/$first ]]; then
    [[ $file == engine/src/* ]] || refuse "$file:$line: $header is private"
    check_module "$file:$line" "$second"
  elif [[ $second && -d games/$first ]]; then
    check_game "$file:$line" "$first" "$second"
  elif [[ $mark == '<' ]]; then
    check_library "$file:$line" "$header"
  elif [[ $module || $game ]]; then
    refuse "$file:$line: name a header from engine/include, engine/src or games"
  fi
done < <(grep -rnE --include='*.[ch]pp' '^\s*#\s*include\s*["<]' engine games app examples)

while IFS=: read -r file line target; do
  locate "$file"
  if [[ $target =~ ^muster::(.+)_(sim|view)$ && -d games/${BASH_REMATCH[1]} ]]; then
    check_game "$file:$line" "${BASH_REMATCH[@]:1}"
  elif [[ $target == muster::* ]]; then
    check_module "$file:$line" "${target#muster::}"
  else
    check_library "$file:$line" "$target"
  fi
done < <(grep -HnoP '^\s*#.*(*SKIP)(*F)|\w+::\w+' engine/src/*/*/CMakeLists.txt games/*/*/CMakeLists.txt)

for folder in games/*/*/; do
  [[ $folder == */@(sim|view|data)/ ]] || refuse "$folder: a game is sim, view and data"
done
exit "$failed"
