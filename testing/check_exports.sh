#!/usr/bin/env bash
# Usage: check_exports.sh LIBRARY TEST_OBJECT...
# Fails if the library exports a name that is an undefined symbol in none of the objects. That shows that a test
# links against the routine, and not that it runs it or checks its results. every_routine.cpp makes a generated 1 x 1
# call of nearly every routine, so the names that it alone uses are counted apart; V=1 lists them.
# The pumice_ names serve libpumice_mpi alone. Those that end in _ are generated wrappers, for `make test-fortran`.
set -euo pipefail
export LC_ALL=C
not_used_by() { comm -23 <(echo "$exported") <(nm --undefined-only --format=just-symbols "$@" | sort -u); }

exported=$(nm -D --defined-only --format=just-symbols "$1" | grep -v -e '^pumice_' -e '_$' | sort -u)
unused=$(not_used_by "${@:2}")
[ -z "$unused" ] || { echo "No test links against these exports of $1:" $unused >&2; exit 1; }

written=()
for object in "${@:2}"; do [[ $object == */every_routine.cpp.o ]] || written+=("$object"); done
generated=$(not_used_by "${written[@]}")
echo "The tests link against all $(wc -l <<<"$exported") exports of $1;" \
  "against $(wc -w <<<"$generated") of them, only in a generated call."
[ "${V:-}" != 1 ] || echo "$generated"
