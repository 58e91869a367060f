#!/bin/bash
# Each of the runner's folders includes only those that its CMakeLists.txt lists before it.
set -euo pipefail
cd "$(dirname "$0")/../../engine/src/host/runner"

mapfile -t folders < <(sed -n 's/^set(\([a-z]*\) .*/\1/p' CMakeLists.txt)
diff <(printf '%s/\n' "${folders[@]}" | sort) <(printf '%s\n' */ | sort)

allowed=
for folder in "${folders[@]}"; do
  allowed+="${allowed:+|}$folder"
  if grep -rn '#include "host/runner/' "$folder" | grep -Ev "\"host/runner/($allowed)/"; then
    echo "$folder/ may include only: $allowed"
    exit 1
  fi
done
