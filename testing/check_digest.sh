#!/bin/sh
# check_digest.sh DIGEST PROGRAM [ARGUMENT...]
# The program must succeed and print that digest: on one thread and on several with each instruction set, and on the
# GPU if there is one.
set -eu
wanted=$1
shift

expect() {
  output=$(env "$@") || { printf '%s\n' "$output" "failed: $*" >&2; exit 1; }
  printf '%s\n' "$output" | grep -qx "digest $wanted" ||
    { printf '%s\n' "$output" "the digest is not $wanted: $*" >&2; exit 1; }
}

for isa in generic avx2 avx512; do
  for threads in 1 3; do
    expect CUDA_VISIBLE_DEVICES= MAGMA_ISA=$isa OMP_NUM_THREADS=$threads "$@"
  done
done
expect "$@"
echo "$*: digest $wanted on every route"
