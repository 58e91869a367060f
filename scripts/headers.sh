#!/usr/bin/env bash
# Checks that each installed header compiles alone, with nothing but the others. Name some to check only those.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
shopt -s globstar

(($# > 0)) || set -- engine/include/**/*.hpp
printf '%s\0' "$@" |
  xargs -0 -P "$(nproc)" -I HEADER "${CXX:-c++}" -std=c++20 -Iengine/include -x c++ -fsyntax-only -include HEADER /dev/null
echo "$# headers compile alone."
