#!/usr/bin/env bash
# Usage: smoke.sh DIRECTORY_OF_PROGRAMS
# Tries the flags that only the reduction testers take, and the example that prints matrix norms.
set -eu
trap 'echo "${output-}"; echo "FAILED: $BASH_COMMAND"' ERR
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$1"

# Usage: passes ROWS TESTER FLAG...
passes() {
  output=$("./testing_$2" -c --quick "${@:3}") && [ "$(grep -c ' ok$' <<<"$output")" = "$1" ]
}
passes 6 snrm2 -N 100:300:100 --niter 2 --incx 3 --offset 1 --input norm-midpoint --csv "$scratch/rows.csv"
[ "$(grep -c '^snrm2,[123]00,.*,ok$' "$scratch/rows.csv")" = 6 ]
passes 3 zdotc --range 10:1000:x10 --incx -2 --incy 3 --input wide-cancel --residency pinned
passes 1 dasum_batched_strided -n 33 --batch 70 --pad 2 --input sum-midpoint --route cpu
passes 4 clantr -n 30,50 -n 50,30 -U --diag U --pad 3 --norm one --norm fro

output=$(./testing_snrm2 --quick -n 1 --csv "$scratch/rows.csv" 2>&1 || true)
grep -q 'cannot create' <<<"$output"
[ "$(wc -l <"$scratch/rows.csv")" = 7 ]

# Each side prints four norms, and the same four.
output=$(./matrix_norms -m 30 -n 7 -t)
[ "$(awk '/^[CG]PU/ { print $2, $3 }' <<<"$output" | sort -u | wc -l)" = 4 ]
output=$(./matrix_norms -m 3x 2>&1 || true)
grep -q "'3x' is not a positive size" <<<"$output"
echo "the reduction testers' flags and matrix_norms ok"
