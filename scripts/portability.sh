#!/usr/bin/env bash
# Builds only the simulations, with each compiler and for each processor and platform, checks their pinned hashes,
# and looks for fused instructions in them.
# Name some presets to check only those: scripts/portability.sh clang-release aarch64
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
root=$PWD
# shellcheck source=scripts/ports.sh
source scripts/ports.sh

presets=(gcc-debug gcc-release clang-debug clang-release aarch64 windows web)
folder=build-portability
sysroot=$folder/sysroot

# expect_in_trace TRACE PART DESCRIPTION: the emulator must have run a function with PART in its name.
expect_in_trace() {
  local count
  count=$(grep "^IN: .*$2" "$1" | sort --unique | wc -l)
  echo "$3 that ran: $count"
  ((count > 0))
}

# Falling back to scalar code would give the same hashes, so qemu also lists the code that it runs.
emulate() {
  local trace=$1.trace
  qemu-aarch64 -L "$sysroot" -cpu cortex-a72 -d in_asm -D "$trace" "$1" &&
    expect_in_trace "$trace" "run_vectors.*KernelOf" "Systems' neon loops" &&
    expect_in_trace "$trace" N_NEON "Highway's NEON kernels"
}

# Its own prefix leaves the user's alone.
in_wine() {
  mkdir --parents "$root/build-tools"
  WINEPREFIX=$root/build-tools/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml='' wine "$@"
}

check() (
  local preset=$1 program=$folder/$1/muster_pinned
  [[ $preset != web ]] || use_emscripten
  cmake --preset "$preset" -B "$folder/$preset" -DMUSTER_GRAPHICS=OFF -DMUSTER_WERROR=ON --log-level=WARNING >/dev/null &&
    cmake --build "$folder/$preset" --parallel "$(nproc)" --target muster_pinned -- -k 0 || return
  # WebAssembly has no instruction that fuses.
  if [[ $preset != *-debug && $preset != web ]]; then
    ctest --test-dir "$folder/$preset" --no-tests=error --output-on-failure -R fused || return
  fi
  case $preset in
    aarch64) emulate "$program" ;;
    windows) in_wine "$program.exe" && tests/ports/widths_test.sh x86_64-w64-mingw32-g++-posix long wchar_t ;;
    web) node "$program.js" && tests/ports/widths_test.sh "$EMSCRIPTEN/em++" long std::size_t ;;
    *) "$program" ;;
  esac
)

# The tests are built as gcc-release is, so that one is checked only when it is named.
(($# > 0)) || set -- gcc-debug clang-debug clang-release aarch64 windows web
packages=("${build_packages[@]}")
for preset; do
  case $preset in
    gcc-debug | gcc-release) packages+=("${simulation_packages[@]}") ;;
    clang-debug | clang-release) packages+=("${simulation_packages[@]}" "${clang_packages[@]}") ;;
    aarch64) packages+=("${aarch64_packages[@]}") ;;
    windows) packages+=("${windows_packages[@]}" "${wine_packages[@]}") ;;
    web) packages+=("${web_packages[@]}") ;;
    *)
      echo "$preset is not known. Choose from: ${presets[*]}" >&2
      exit 2
      ;;
  esac
done
install_missing "${packages[@]}"
if [[ " $* " == *" aarch64 "* ]]; then
  scripts/sysroot.sh "$sysroot" arm64 libc6-dev libstdc++6 "${simulation_packages[@]}"
fi

# It goes on after a failure, because the set of those that fail points to the cause.
failed=()
for preset; do
  echo "-- $preset"
  TIMEFORMAT="-- $preset took %0R s, and of the processors' time %0U s + %0S s in the kernel"
  time check "$preset" || failed+=("$preset")
done
if ((${#failed[@]} > 0)); then
  echo "Failed: ${failed[*]}" >&2
  exit 1
fi
