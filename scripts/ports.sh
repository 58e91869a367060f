# shellcheck shell=bash
# Building for the browser and for Windows. Sourced after packages.sh, with `root` set to the project's folder.
: "${root:?}"

# Emscripten comes from conda-forge, unless EMSCRIPTEN names the folder of its emcc. Call it in a subshell:
# it puts a linker on the PATH that cannot link for Linux.
use_emscripten() {
  [[ -z ${EMSCRIPTEN-} ]] || return 0
  local tools=$root/build-tools version=4.0.9 package prefix
  # Its package asks for an older Binaryen than it can work with, so that has a prefix of its own.
  for package in emscripten=$version binaryen=121; do
    prefix=$tools/${package/=/-}
    [[ ! -f $prefix/installed ]] || continue
    if ! command -v micromamba >/dev/null; then
      echo "Install micromamba, or else Emscripten $version, and set EMSCRIPTEN to the folder of its emcc." >&2
      exit 1
    fi
    echo "Fetching $package from conda-forge into $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$package" >&2
    touch "$prefix/installed"
  done
  export EMSCRIPTEN=$tools/emscripten-$version/lib/emscripten-$version EM_BINARYEN_ROOT=$tools/binaryen-121
  export PATH=$tools/emscripten-$version/bin:$PATH
}

# build_port web|windows TARGET
build_port() (
  local platform=$1 target=$2
  if [[ $platform == web ]]; then
    install_missing "${web_packages[@]:?}"
    use_emscripten
  else
    install_missing "${windows_packages[@]:?}"
  fi
  cmake -S "$root" --preset "$platform" --log-level=WARNING -DMUSTER_WERROR="${MUSTER_WERROR:-OFF}" >&2
  cmake --build "$root/build-$platform" --parallel "$(nproc)" --target "$target" >&2
)

# With what it takes to run them.
build_both_ports() {
  install_missing "${wine_packages[@]:?}" "${browser_packages[@]:?}"
  build_port windows muster_pack
  build_port web muster_page
}
