#!/usr/bin/env bash
# Usage: check_exports.sh LIBRARY TEST_OBJECT...
# Fails if the library exports a routine that no test refers to. The pumice_ names serve libpumice_mpi alone.
set -euo pipefail
export LC_ALL=C
exported=$(nm -D --defined-only --format=just-symbols "$1" | grep -v '^pumice_' | sort -u)
called=$(nm --undefined-only --format=just-symbols "${@:2}" | sort -u)
untested=$(comm -23 <(echo "$exported") <(echo "$called"))
[ -z "$untested" ] || { echo "No test refers to these exports of $1:" $untested >&2; exit 1; }
echo "The tests refer to all $(wc -l <<<"$exported") routines of $1."
