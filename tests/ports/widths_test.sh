#!/usr/bin/env bash
# widths_test.sh COMPILER TYPE ...: a field of each of those types is refused, wherever in the state it lies.
set -euo pipefail
root=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../..
compiler=$1

# compile MACRO FIELD TYPE
compile() {
  "$compiler" -std=c++20 -x c++ -fsyntax-only -I "$root/engine/include" - 2>&1 <<END
#include "muster/ecs/world.hpp"
using T = $3;
enum class Kind : T { first };
struct Inner { T value; };  MUSTER_FIELDS(Inner, value);
struct State { $2 field; };  MUSTER_$1(State, field);
void add(muster::World& world) { world.$([[ $1 == COMPONENT ]] && echo create || echo set_singleton)(State{}); }
END
}

compile COMPONENT Inner std::int64_t
for type in "${@:2}"; do
  for place in "COMPONENT T" "COMPONENT Kind" "COMPONENT std::array<Inner,2>" "SINGLETON std::vector<T>"; do
    if errors=$(compile "${place% *}" "${place#* }" "$type") || [[ $errors != *"has another width"* ]]; then
      echo "$place was not refused for its width, where T is $type. $errors" >&2
      exit 1
    fi
  done
done
