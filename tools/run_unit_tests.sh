#!/usr/bin/env bash
# Runs a GoogleTest program, showing only failures, and ends with "N passed, N failed, N skipped".
set -o pipefail
"$@" --gtest_color=no 2>&1 | awk '
  /^\[ RUN      \]/ { running = 1; held = $0; next }
  running && /^\[       OK \]/ { passed++; running = 0; next }
  running && /^\[  SKIPPED \]/ { skipped++; running = 0; next }
  running && /^\[  FAILED  \]/ { failed++; running = 0; print held "\n" $0; fflush(); next }
  running { held = held "\n" $0; next }
  !/^(\[|$|Running main)/ { print }
  END {
    if (running) { failed++; print held "\nThe test program ended inside this test." }
    printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
  }'
