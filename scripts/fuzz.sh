#!/usr/bin/env bash
# scripts/fuzz.sh [SECONDS [NAME ...]] builds the fuzzers, seeds them from real games, and runs each for
# that long, side by side. Corpora, logs and findings stay in build-fuzz/work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

seconds=${1:-600}
readers=("${@:2}")
((${#readers[@]} > 0)) || readers=(save replay packet lockstep)
work=build-fuzz/work

install_missing "${program_packages[@]}" "${fuzz_packages[@]}"
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz --parallel "$(nproc)"
build-fuzz/fuzz/fuzz_seeds "$work"

declare -A processes
trap 'kill "${processes[@]}"' INT TERM
for reader in "${readers[@]}"; do
  "build-fuzz/fuzz/fuzz_$reader" "$work/$reader" -max_total_time="$seconds" -max_len=32768 -timeout=25 \
    -print_funcs=0 -print_final_stats=1 -artifact_prefix="$work/$reader-" 2>"$work/$reader.log" &
  processes[$reader]=$!
done

status=0
for reader in "${readers[@]}"; do
  if wait "${processes[$reader]}"; then
    echo "$reader: no finding. $(grep -w DONE "$work/$reader.log")"
  else
    tail -n 60 "$work/$reader.log"
    echo "$reader: failed. Repeat it with: build-fuzz/fuzz/fuzz_$reader FILE"
    status=1
  fi
done
exit "$status"
