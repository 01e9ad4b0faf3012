#!/usr/bin/env bash
# Usage: smoke.sh BENCH TUNE
# Runs both on small data. It checks what they write, never how fast anything is.
set -eu
trap 'echo "FAILED: $BASH_COMMAND"' ERR
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$1" --group host --quick --large 4 --row "nrm2,lange,double,d order 3" --csv "$scratch/bench.csv" >"$scratch/summary"
grep -q ' 0 cases failed$' "$scratch/summary"
grep -q '^host-errors,dnrm2 tenths,2^10,,8192,ulp,0,BLAS,' "$scratch/bench.csv"
"$1" --group host-dense-1,host-dense -n 40 -n 50,30 --csv "$scratch/dense.csv" >"$scratch/summary"
grep -q '^host-dense,dgetrf,mean,.*,LAPACK,[0-9]' "$scratch/dense.csv"
"$1" --group nothing 2>&1 | grep -q "'nothing' is not one of"

"$2" --only reductions --longest 65536 --output "$scratch/make.inc" >"$scratch/summary"
grep -q '^PUMICE_OPENMP_MIN_BYTES = [1-9][0-9]*$' "$scratch/make.inc"
echo kept >"$scratch/make.inc"
"$2" --output "$scratch/make.inc" 2>&1 | grep -q 'cannot create'
grep -qx kept "$scratch/make.inc"
echo "bench and tune ok"
