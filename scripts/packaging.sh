#!/usr/bin/env bash
# Uses Muster as a stranger does, outside the checkout. Name some checks to run only those:
# scripts/packaging.sh installed deb
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
root=$PWD
# shellcheck source=scripts/ports.sh
source scripts/ports.sh

checks=(installed packed simulation deb fetched web bare)
(($# > 0)) || set -- "${checks[@]}"
for check; do
  if [[ " ${checks[*]} " != *" $check "* ]]; then
    echo "$check is not known. Choose from: ${checks[*]}" >&2
    exit 2
  fi
done

fail() {
  echo "$1" >&2
  exit 1
}

# configure SOURCE FOLDER [OPTIONS]
configure() { cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}"; }
build() { cmake --build "$1" --parallel "$(nproc)"; }

# expect_refusal TEXT SOURCE FOLDER [OPTIONS]
expect_refusal() {
  if configure "${@:2}" &>refusal; then fail "$3 was configured, and should have been refused."; fi
  tr -s ' \n' ' ' <refusal | grep --quiet "$1" || fail "$(<refusal) does not say: $1"
}

# expect_flags FOLDER SOURCE: the user's own file gets the flags of determinism, and none of our warnings.
expect_flags() {
  local command
  command=$(grep "\"command\".*$2\"" "$1/compile_commands.json")
  [[ $command == *-ffp-contract=off* && $command != *-Wall* ]] || fail "Wrong flags: $command"
}

hash_of() { "$@" --headless --ticks 60 --json | grep -oP '"hash": ?"\K\w+'; }

# expect_same_hash PROGRAM OTHER [ARGUMENTS]
expect_same_hash() {
  local one other
  one=$(hash_of "$1" "${@:3}")
  other=$(hash_of "$2" "${@:3}")
  [[ $one == "$other" ]] || fail "$1 gives the hash $one, and $2 gives $other."
}

# Each scene must find its data, and drawing its font and shaders.
expect_whole_program() {
  local scene
  for scene in forest skirmish pills typing explore; do expect_same_hash "$1" "$root/build/muster" "$scene"; done
  "$1" typing --headless --ticks 1 --screenshot typing.png
}

check_installed() {
  if grep -rF "$root" "$prefix/include" "$prefix"/lib*/cmake; then fail "The install names the checkout."; fi
  expect_whole_program "$prefix/bin/muster"
  cp --recursive "$root/examples/starter" .
  configure starter build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$prefix"
  expect_flags build starter/main.cpp
  build build
  "$root/tests/scripts/starter_test.sh" build/starter
}

pack_horde() {
  cp --recursive "$root/examples/horde" source
  configure source build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -Wall -Wextra -Werror"
  cmake --build build --target horde_pack
  mkdir "a player's games"
  tar --extract --file build/horde-*.tar.gz --directory "a player's games" --strip-components=1
}

check_packed() {
  local game="$PWD/a player's games" library file
  pack_horde
  expect_same_hash "$game/horde" build/horde horde
  rm -r source build
  "$game/horde" horde --headless --ticks 200 --screenshot horde.png
  "$game/horde" horde --check-determinism --ticks 200
  for library in $(LD_LIBRARY_PATH="$game/lib" ldd "$game/bin/horde" | grep -vF "$game/lib" | awk '{print $1}'); do
    [[ $library =~ linux-|^lib(c|dl|m|mvec|pthread|resolv|rt)[.] ]] || fail "The archive lacks $library."
  done
  for file in muster-LICENSE muster-LICENSE-DejaVu libsdl2-2.0-0 libsndfile1 libglm-dev; do
    [[ -s $game/licences/$file ]] || fail "The archive lacks the licence $file."
  done
}

# It needs root, and Debian's packages from the mirror that apt uses.
check_bare() {
  install_missing debootstrap
  pack_horde
  debootstrap --variant=minbase "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" debian \
    "$(apt-get indextargets --format "\$(REPO_URI)" "Created-By: Packages" | sed -n 1p)" >/dev/null
  cp --recursive "a player's games" debian/game
  in_root() { unshare --mount-proc="$PWD/debian/proc" --pid --fork chroot debian "$@"; }
  [[ $(hash_of in_root /game/horde horde) == "$(hash_of build/horde horde)" ]] || fail "The hash differs there."
  in_root apt-get install -qq -y --no-install-recommends libegl1 libgl1 libgl1-mesa-dri >/dev/null
  in_root /game/horde horde --headless --ticks 200 --screenshot /horde.png
}

# Only the libraries of simulations can be found here, and then also the network's.
check_simulation() {
  local module package
  local -A pc
  for module in libhwy libxxhash libutf8proc stb libzstd openssl libssl libcrypto libsodium; do
    pc[$module]=$(pkg-config --variable=pcfiledir "$module")/$module.pc
  done
  mkdir modules
  for module in libhwy libxxhash libutf8proc stb libzstd; do cp "${pc[$module]}" modules; done
  local -x PKG_CONFIG_LIBDIR=$PWD/modules PKG_CONFIG_PATH=
  local hidden=(--no-warn-unused-cli -DPKG_CONFIG_USE_CMAKE_PREFIX_PATH=OFF)
  for package in CLI11 glm meshoptimizer PNG SDL2 OpenGL; do hidden+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON"); done
  cp --recursive "$root/tests/consumer" .

  configure consumer nested "${hidden[@]}" -DMUSTER_SOURCE="$root"
  expect_flags nested consumer/rules.cpp
  cmake --install nested --prefix unwanted
  [[ ! -e unwanted ]] || fail "A subproject installed itself."

  hidden+=(-DCMAKE_PREFIX_PATH="$prefix")
  expect_refusal "glm.*sdl2.*COMPONENTS simulation" consumer whole "${hidden[@]}" -DPART=engine
  expect_refusal "compatible with requested version" consumer newer "${hidden[@]}" -DPART=simulation -DVERSION=99
  configure consumer found "${hidden[@]}" -DPART=simulation -DVERSION=0.0
  expect_flags found consumer/rules.cpp
  build found
  found/consumer

  expect_refusal "muster::net needs.*libsodium" consumer offline "${hidden[@]}" -DPART=net
  cp "${pc[@]}" modules
  cp "$root"/examples/{lockstep.cpp,expect.hpp} consumer
  configure consumer online "${hidden[@]}" -DPART=net
  cmake --build online --target lockstep
  online/lockstep
}

check_deb() {
  local needs package file
  cpack --config "$root/build/CPackConfig.cmake" -B .
  dpkg-deb --extract muster_*.deb unpacked
  expect_whole_program unpacked/usr/bin/muster
  needs=$(dpkg-deb --field muster_*.deb Depends)
  echo "It depends on: $needs"
  for package in libsdl2-2.0-0 libtbb12 libepoxy0 libgl1 libegl1; do
    [[ " ${needs//,/} " == *" $package "* ]] || fail "The .deb does not depend on $package."
  done
  [[ $(dpkg-deb --field muster_*.deb Maintainer) == ?*" <"?*@?*">" ]] || fail "The Maintainer is not NAME <ADDRESS>."
  desktop-file-validate unpacked/usr/share/applications/muster.desktop
  for file in icons/hicolor/scalable/apps/muster.svg doc/muster/copyright; do
    [[ -s unpacked/usr/share/$file ]] || fail "The .deb lacks $file."
  done
  grep --quiet Bitstream unpacked/usr/share/doc/muster/copyright || fail "The .deb lacks the font's notice."
}

# The starter, and a repository of the files as they are now, committed or not.
copy_starter_and_repository() {
  git init --quiet --initial-branch=main repository
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar --directory "$root" --create --null --ignore-failed-read --files-from - | tar --directory repository --extract
  git -C repository add --all
  git -C repository -c user.name=check -c user.email= -c commit.gpgsign=false commit --quiet --message Copy
  cp --recursive "$root/examples/starter" .
}

check_web() (
  install_missing "${web_packages[@]}" "${browser_packages[@]}"
  use_emscripten
  copy_starter_and_repository
  configure starter build -DMUSTER_URL="file://$PWD/repository" -DCMAKE_BUILD_TYPE=Release \
    -DMUSTER_SOURCES="$root/build-tools/sources" --toolchain "$EMSCRIPTEN/cmake/Modules/Platform/Emscripten.cmake"
  build build
  /usr/bin/python3 -B "$root/tests/ports/starter_page.py" build/site
)

check_fetched() {
  copy_starter_and_repository
  configure starter build -DMUSTER_URL="file://$PWD/repository"
  expect_flags build starter/main.cpp
  grep --quiet -e '-O3 .*/muster_ecs.dir/' build/compile_commands.json || fail "The engine is not optimised."
  if grep -e '-O[123] .*/starter.dir/' build/compile_commands.json; then fail "The user's code is optimised."; fi
  # Unoptimised, the engine builds in half the time.
  configure starter build -DMUSTER_DEBUG_ENGINE=ON
  build build
  [[ ! -e build/_deps/muster-build/games ]] || fail "A subproject built the games."
  expect_same_hash build/starter "$root/build/examples/starter"
}

install_missing "${program_packages[@]}" "${test_packages[@]}" "${packaging_packages[@]}"
cmake --preset release --log-level=WARNING -DMUSTER_TESTS=ON >/dev/null
cmake --build build --parallel "$(nproc)" --target muster starter

work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
cmake --install build --prefix "$work/before moving" >/dev/null
mv "$work/before moving" "$prefix"

for check; do
  echo "-- $check"
  mkdir "$work/$check"
  cd "$work/$check"
  TIMEFORMAT="-- $check took %0R s, and of the processors' time %0U s + %0S s in the kernel"
  time "check_$check"
done
