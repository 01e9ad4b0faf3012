#!/usr/bin/env bash
# Runs GoogleTest programs in TEST_JOBS processes at once, shows only failures, and ends with
# "N passed, N failed, N skipped". GTEST_FILTER selects tests. A run in which none passes fails.
# TEST_LOGS names a directory in which to keep the whole output, with the time of each test.
set -o pipefail
jobs=${TEST_JOBS:-1}
[[ $jobs =~ ^[1-9][0-9]*$ ]] || { echo "TEST_JOBS=$jobs: give a positive number" >&2; exit 2; }
filter=${GTEST_FILTER:-*}
# Huge tests that are asked for by name take the whole GPU.
[[ ${filter%%-*} != *Huge* ]] || jobs=1
# Processes take turns on a GPU. On an H200, three get through small tests twice as fast as one, and twelve little faster.
gpu_jobs=3
# Idle threads that spin would starve the others, where there are more threads than cores.
export OMP_WAIT_POLICY=${OMP_WAIT_POLICY:-passive}
[ "$jobs" = 1 ] || export OPENBLAS_NUM_THREADS=${OPENBLAS_NUM_THREADS:-2}
logs=$(mktemp -d ${TEST_LOGS:+-p "$TEST_LOGS"}) || exit 2
[ -n "${TEST_LOGS:-}" ] || trap 'rm -rf "$logs"' EXIT

# Usage: deal PREFIX, with a listing of tests as input. Deals them into flag files whose names sort in the order to
# start in: those that may use the GPU, and then the CPU's. Of each, those that need gigabytes come first, and few at
# a time. "Hug?" keeps a filter from asking for the whole GPU.
deal() {
  awk -v prefix="$1" -v jobs="$jobs" -v gpu_jobs=$gpu_jobs '
    /^[^ ]+\.( |$)/ { suite = $1 }
    /^  [^ ]/ && suite {
      kind = 2 * ($1 ~ /[_\/]cpu$/) + (suite !~ /Huge/)
      shards = kind == 0 ? 1 : kind == 1 ? gpu_jobs : kind == 2 ? 1 + int(jobs / 8) : 2 * jobs + 1
      name = suite $1
      gsub(/Huge/, "Hug?", name)
      # Skipping a shard after every four precisions spreads the slow ones.
      turn = dealt[kind]++
      file = prefix "." kind "." (turn + int(turn / 4)) % shards ".flags"
      filters[file] = filters[file] ":" name
    }
    END { for (file in filters) print "--gtest_filter=" substr(filters[file], 2) > file }'
}

# Prints the arguments of run_shard, for each shard of a program.
plan() {
  local prefix=$logs/$((++programs)) flags
  [ "$jobs" = 1 ] || "$1" --gtest_list_tests 2>/dev/null | deal "$prefix"
  [ -n "$(compgen -G "$prefix.*")" ] || echo "--gtest_filter=$filter" >"$prefix.flags"
  for flags in "$prefix".*; do printf '%s\0' "$1" "$flags"; done
}
run_shard() {
  "$1" --gtest_color=no --gtest_flagfile="$2" >"$2.log" 2>&1
  printf '\n[ EXIT ] %s %s\n' $? "$1" >>"$2.log"
}
export -f run_shard
for program; do plan "$program"; done | xargs -0 -n 2 -P "$jobs" bash -c 'run_shard "$@"' shard

cat "$logs"/*.log | awk '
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
