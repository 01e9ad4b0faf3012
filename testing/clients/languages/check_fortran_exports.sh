#!/usr/bin/env bash
# Fails if a Fortran module lacks a routine that its library exports.
# Usage: check_fortran_exports.sh MODULE_DIRECTORY MODULE LIBRARY; FC names the compiler.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The pumice_v1_ names serve libpumice_mpi alone, and those that end in _ are the module magma's.
[ "$2" = magma ] && wanted='/_$/!d; s/_$//' || wanted='/^pumice_v1_/d; /_$/d; s/_internal$//'
routines=$(nm -D --defined-only --format=just-symbols "$3" | sed "$wanted")
{ printf "use $2, only: %s\n" $routines; echo end; } >"$work/every_routine.f90"
${FC:-gfortran} -I"$1" -c "$work/every_routine.f90" -o "$work/every_routine.o"
echo "The Fortran module $2 has all $(wc -l <<<"$routines") routines of $3."
