# shellcheck shell=bash disable=SC2034
# The Debian packages that Muster needs, and installing those that are missing. Sourced by the other scripts.

build_packages=(g++ cmake ninja-build ccache pkg-config)
# The libraries of a build without graphics. The portability check also fetches them for aarch64.
simulation_packages=(
  libtbb-dev libhwy-dev libxxhash-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev
  libstb-dev libutf8proc-dev libpugixml-dev zlib1g-dev libzstd-dev libssl-dev libsodium-dev
)
graphics_packages=(
  libcli11-dev libsdl2-dev libepoxy-dev libglm-dev libsndfile1-dev libsamplerate0-dev
  libraqm-dev libfontconfig-dev libunibreak-dev fonts-dejavu-core
  libdraco-dev libwebp-dev libmeshoptimizer-dev libbullet-dev libpng-dev
  libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri
)
mpi_packages=(libopenmpi-dev openmpi-bin)
program_packages=("${build_packages[@]}" "${simulation_packages[@]}" "${graphics_packages[@]}" "${mpi_packages[@]}")
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool fonts-lohit-deva)
packaging_packages=(git dpkg-dev file desktop-file-utils)
fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(git clang-format clang-tidy-19 shellcheck python3-clang-19 python3-flake8 python3-mypy)
clang_packages=(clang-19)
aarch64_packages=(g++-aarch64-linux-gnu qemu-user)
web_packages=(cmake ninja-build ccache fonts-dejavu-core python3 ca-certificates)
windows_packages=("${web_packages[@]}" g++-mingw-w64-x86-64-posix make perl)
wine_packages=(wine wine64)
browser_packages=(chromium chromium-driver python3-selenium)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This system has no Debian packages. Muster needs its equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

# EnTT is the benchmark's peer, and Debian 12 lacks it. Without micromamba, CMAKE_PREFIX_PATH can name a copy.
fetch_entt() {
  local prefix=$1
  if [[ ! -d $prefix/include/entt ]] && command -v micromamba >/dev/null; then
    echo "Fetching EnTT from conda-forge into $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge entt=3.16 >&2 ||
      echo "Going on without EnTT." >&2
  fi
}
