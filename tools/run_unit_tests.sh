#!/usr/bin/env bash
# Runs GoogleTest programs, showing only failures, and ends with "N passed, N failed, N skipped".
# GTEST_FILTER selects tests. A run in which none passes fails.
set -o pipefail
# Idle OpenMP threads that spin would starve the others where tests ask for more threads than there are cores.
export OMP_WAIT_POLICY=${OMP_WAIT_POLICY:-passive}
for program; do
  "$program" --gtest_color=no 2>&1
  printf '\n[ EXIT ] %s %s\n' $? "$program"
done | awk '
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
  !/^(\[|$|Running main)/ { print }
  END {
    if (passed + failed == 0) print "No test ran."
    printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
    exit failed > 0 || passed == 0
  }'
