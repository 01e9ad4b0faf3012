#!/usr/bin/env bash
# Usage: check_reference.sh LIBRARY...
# Fails if an export has no row in docs/reference, or if a row names a routine that no header has. A row's names are
# the code in its first cell, where ? stands for s, d, c and z, and braces expand as in the shell. One section
# describes all the Fortran 77 forms, which end in _.
set -euo pipefail
export LC_ALL=C
family='(magma|lapack|pumice_|cublas_)'

# These characters can only expand to words. A name in _t is a type.
patterns=$(grep -ho '^|[^|]*' docs/reference/*.md | grep -oE '`[^`]*`' | tr -d '`' |
  grep -xE "$family[a-z0-9_{},?]*" | grep -v '_t$' | sed 's/?/{s,d,c,z}/g')
documented=$(eval printf "'%s\n'" $patterns | sort -u)
exported=$(for library; do nm -D --defined-only --format=just-symbols "$library"; done | grep -v '_$' | sort -u)
declared=$(grep -ohE "\b$family\w*\(" include/*.h | tr -d '(' | sort -u)

missing=$(comm -23 <(echo "$exported") <(echo "$documented"))
unknown=$(comm -13 <(echo "$declared") <(echo "$documented"))
[ -z "$missing" ] || echo "No table in docs/reference has these exports:" $missing >&2
[ -z "$unknown" ] || echo "No header has these routines of docs/reference:" $unknown >&2
[ -z "$missing$unknown" ]
echo "The reference has all $(wc -l <<<"$exported") exports of $*."
