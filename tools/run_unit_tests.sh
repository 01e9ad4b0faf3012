#!/usr/bin/env bash
# Runs GoogleTest programs in TEST_JOBS processes at once, shows only failures, and ends with
# "N passed, N failed, N skipped". GTEST_FILTER selects tests. A run in which none passes fails.
set -o pipefail
jobs=${TEST_JOBS:-1}
[[ $jobs =~ ^[1-9][0-9]*$ ]] || { echo "TEST_JOBS=$jobs: give a positive number" >&2; exit 2; }
filter=${GTEST_FILTER:-*}
[[ $filter == *-* ]] || filter+=-
# Huge tests that are asked for by name take the whole GPU.
[[ ${filter%%-*} != *Huge* ]] || jobs=1
# Idle threads that spin would starve the others, where there are more threads than cores.
export OMP_WAIT_POLICY=${OMP_WAIT_POLICY:-passive}
[ "$jobs" = 1 ] || export OPENBLAS_NUM_THREADS=${OPENBLAS_NUM_THREADS:-2}
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# shards PROGRAM FILTER COUNT prints the arguments of run_shard, for each shard.
shards() { for ((i = 0; i < $3; i++)); do printf '%s\0' "$1" "$2" "$3" $i "$logs/$((++logged))"; done; }
run_shard() {
  GTEST_FILTER=$2 GTEST_TOTAL_SHARDS=$3 GTEST_SHARD_INDEX=$4 "$1" --gtest_color=no >"$5" 2>&1
  printf '\n[ EXIT ] %s %s\n' $? "$1" >>"$5"
}
export -f run_shard

# CPU and GPU tests alternate, so the shards are odd in number. More shards than jobs even out the load.
plan() {
  local listing others count
  listing=$(GTEST_FILTER=$filter "$1" --gtest_list_tests 2>/dev/null)
  count=$(($(grep -c '^  ' <<<"$listing") / 50))
  [ "$jobs" -gt 1 ] && [ $count -gt 1 ] || { shards "$1" "$filter" 1; return; }
  # The suites that need gigabytes go first, and few at a time.
  others=$(awk '/^[^ ]+\.( |$)/ && $1 !~ /Huge/ { printf ":%s*", $1 }' <<<"$listing")
  ! grep -q '^[^ ]*Huge' <<<"$listing" || shards "$1" "$filter$others" $((jobs < 8 ? 1 : 3))
  shards "$1" "$filter:*Huge*.*" $(((count < 2 * jobs ? count : 2 * jobs) | 1))
}
for program; do plan "$program"; done | xargs -0 -n 5 -P "$jobs" bash -c 'run_shard "$@"' shard

cat "$logs"/* | awk '
  /^\[ EXIT \]/ {
    if (running) print held
    if (running || ($4 != 0 && failed == failed_before)) { failed++; print $5 " ended with status " $4 }
    running = 0; failed_before = failed; next
  }
  /^\[ RUN      \]/ { running = 1; held = $0; next }
  running && /\[       OK \]/ { passed++; running = 0; next }
  running && /\[  SKIPPED \]/ { skipped++; running = 0; next }
  running && /\[  FAILED  \]/ { failed++; running = 0; print held "\n" $0; fflush(); next }
  running { held = held "\n" $0; next }
  !/^(\[|$|Running main|Note: )/ { print }
  END {
    if (passed + failed == 0) print "No test ran."
    printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
    exit failed > 0 || passed == 0
  }'
