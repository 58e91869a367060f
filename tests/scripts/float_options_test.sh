#!/usr/bin/env bash
# float_options_test.sh COMPILER OBJDUMP: options that change results are refused, and fusing is noticed.
set -euo pipefail
root=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../..
compiler=("$1" -std=c++20 -x c++ -I "$root/engine/include" -fno-math-errno -fno-trapping-math)
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT

compile_header() { "${compiler[@]}" "$@" -fsyntax-only -include "$root/engine/include/muster/core/detail/float_rules.hpp" /dev/null; }

compile_header -O3
for option in -ffast-math -Ofast -funsafe-math-optimizations -ffinite-math-only -freciprocal-math -fno-signed-zeros; do
  if compile_header "$option" 2>"$work/errors" || ! grep --quiet 'results differ' "$work/errors"; then
    echo "$option was not refused." >&2
    exit 1
  fi
done

fusing=(-O2 -ffp-contract=fast)
[[ $(uname -m) != x86_64 ]] || fusing+=(-mfma)
"${compiler[@]}" "${fusing[@]}" -c -o "$work/fused.o" - <<<'float f(float a, float b) { return a * b + a; }'
if "$root/scripts/fused.sh" "$2" "$work/fused.o" >"$work/found"; then
  echo "A fused instruction went unnoticed." >&2
  exit 1
fi
grep 'is fused, in .*f(float, float)' "$work/found"
