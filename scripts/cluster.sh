#!/usr/bin/env bash
# scripts/cluster.sh PROGRAM
# Runs a sweep under mpirun on two hosts, which are network namespaces joined by a veth pair. In the middle it
# kills a rank on each host and freezes a third, and resumes each time. No written row may be lost or change, and
# the CSV must end up as an unbroken run's.
# Exits with 77 if it cannot make namespaces, which needs root, or finds no Open MPI.
set -euo pipefail

# mpirun calls this script in place of ssh, as `cluster.sh --ssh ADDRESS COMMAND`. The host gets a name of its
# own, so that MPI uses TCP and not shared memory.
if [[ ${1-} == --ssh ]]; then
  exec ip netns exec "$CLUSTER_FAR_HOST" unshare --uts sh -c "hostname birch && ${*:3}"
fi

[[ $# == 1 && -x $1 ]] || { echo "usage: scripts/cluster.sh PROGRAM" >&2 && exit 2; }
program=$(realpath "$1")
script=$(realpath "${BASH_SOURCE[0]}")
near=muster-$$-ash far=muster-$$-birch
subnet=192.0.2 # reserved for examples, and the namespaces have no route out
sweep=(sweep --set 'bases={health=40, damage=0}' --set 'units=[{id="a", cost=60}, {id="b", cost=70}]'
  --vary 'units.a.cost=30,60' --ticks 3000)

stop() {
  echo "cluster.sh: $2" >&2
  exit "$1"
}

fail() {
  tail -n 20 log >&2
  stop 1 "$1"
}

for tool in ip mpirun unshare; do
  command -v "$tool" >/dev/null || stop 77 "not run: $tool is not installed"
done
ip netns add "$near" || stop 77 "not run: it lacks the right to make network namespaces; run it as root"
work=$(mktemp -d)

clean_up() {
  for host in "$near" "$far"; do
    ip netns pids "$host" 2>/dev/null | xargs -r kill -KILL 2>/dev/null || true
    ip netns delete "$host" 2>/dev/null || true
  done
  rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 1' INT TERM HUP
cd "$work"

ip netns add "$far"
ip -n "$near" link add wire type veth peer name wire netns "$far" || stop 77 "not run: it cannot make a veth pair"
number=0
for host in "$near" "$far"; do
  ip -n "$host" address add "$subnet.$((++number))/24" dev wire
  ip -n "$host" link set wire up
  ip -n "$host" link set lo up
done

# Rank 0 is on the near host, and ranks 1 and 2 are on the far one.
on_cluster() {
  CLUSTER_FAR_HOST=$far timeout --kill-after 5 120 ip netns exec "$near" \
    mpirun --allow-run-as-root --host "localhost:1,$subnet.2:2" -n 3 --bind-to none \
    --mca plm_rsh_agent "$script --ssh" --mca pml ob1 --mca btl self,tcp \
    --mca btl_tcp_if_include wire --mca oob_tcp_if_include wire \
    "$program" "${sweep[@]}" --threads 1 --out cluster.csv "$@" </dev/null 2>log
}

rows() { if [[ -s cluster.csv ]]; then echo $(($(wc -l <cluster.csv) - 1)); else echo 0; fi; }

# The process ids of the ranks in these namespaces.
ranks_on() {
  for host; do
    for pid in $(ip netns pids "$host"); do
      if [[ /proc/$pid/exe -ef $program ]]; then echo "$pid"; fi
    done
  done
}

# within SECONDS CONDITION...
within() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.05
  done
}
has_rows() { (($(rows) >= $1)); }
no_ranks() { [[ -z $(ranks_on "$near" "$far") ]]; }

# kill_rank HOST [--freeze-first]
# Starts or resumes the sweep, and kills one of that host's ranks once there are new rows.
kill_rank() {
  local wanted=$(($(rows) + 10)) job victim seen status=0
  on_cluster --matches 1000000 >/dev/null &
  job=$!
  within 60 has_rows "$wanted" || fail "the sweep wrote no rows"
  [[ $(ranks_on "$near" | wc -l) == 1 && $(ranks_on "$far" | wc -l) == 2 ]] || fail "the ranks are not on both hosts"
  victim=$(ranks_on "$1" | sed -n 1p)
  if [[ ${2-} == --freeze-first ]]; then
    kill -STOP "$victim"
    within 30 has_rows $(($(rows) + 20)) || fail "a frozen rank held back the rows that the others played"
  fi
  seen=$(rows)
  kill -KILL "$victim" || fail "the rank ended before the kill"
  within 20 no_ranks || fail "other ranks outlived the killed one"
  wait "$job" || status=$?
  ((status != 0 && status != 124)) || fail "mpirun exited with $status after a rank was killed"
  (($(rows) >= seen)) || fail "there were $seen rows at the kill, and $(rows) after it"
  cp cluster.csv "killed-at-$seen.csv"
  echo "Killed a${2:+ frozen} rank on ${1##*-} at $seen rows: mpirun exited with $status, and left $(rows) rows."
}

kill_rank "$far"
kill_rank "$near"
kill_rank "$far" --freeze-first

kept=$(rows)
matches=$((kept / 2 + 5))
on_cluster --matches "$matches" --report cluster.html >cluster.txt || fail "the sweep did not resume"
grep -q "has $kept of the" log || fail "the sweep did not keep its $kept rows"
grep -q 'of 3 ranks' log || fail "the sweep did not use all three ranks"

timeout 120 "$program" "${sweep[@]}" --matches "$matches" --out alone.csv --report alone.html >alone.txt 2>log ||
  fail "the sweep fails on its own"
for part in killed-at-*.csv; do
  cmp -n "$(wc -c <"$part")" "$part" alone.csv || fail "$part is not the start of an unbroken run's CSV"
done
for kind in csv html txt; do
  cmp "cluster.$kind" "alone.$kind" || fail "the resumed sweep's .$kind differs from an unbroken run's"
done
echo "Resumed from $kept to $(rows) rows: the CSV, the report and the summary are the same as an unbroken run's."
